/** What each sale was taxed on, why it bears no tax, and an adjustment's share of the tax. */
@NullMarked
package dev.bookonce.ledger.tax;

import org.jspecify.annotations.NullMarked;
