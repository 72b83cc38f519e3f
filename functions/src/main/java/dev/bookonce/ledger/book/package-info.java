/** What an order has booked so far, and how drafts are numbered and added to it. */
@NullMarked
package dev.bookonce.ledger.book;

import org.jspecify.annotations.NullMarked;
