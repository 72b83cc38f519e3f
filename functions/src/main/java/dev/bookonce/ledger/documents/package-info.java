/** The rules that give invoices, credit notes and payments. */
@NullMarked
package dev.bookonce.ledger.documents;

import org.jspecify.annotations.NullMarked;
