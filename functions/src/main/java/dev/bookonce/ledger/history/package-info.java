/** The platform's quirks go in, and a plain list of what happened to the order comes out. */
@NullMarked
package dev.bookonce.ledger.history;

import org.jspecify.annotations.NullMarked;
