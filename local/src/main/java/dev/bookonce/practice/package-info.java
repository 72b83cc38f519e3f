/**
 * A small Shopify for the demo and the tests. Start at {@link dev.bookonce.practice.PracticeShop}. This package holds
 * what a merchant or customer can do to an order. It shares no code with the rest of BookOnce, so that it can judge it.
 */
@NullMarked
package dev.bookonce.practice;

import org.jspecify.annotations.NullMarked;
