/** The rules that give stock moves. */
@NullMarked
package dev.bookonce.ledger.stock;

import org.jspecify.annotations.NullMarked;
