/**
 * A shop in memory for the demo and the tests. Start at {@link dev.bookonce.practice.PracticeShop}. This package holds
 * what a merchant or customer can do to an order on any platform, and each platform has a package below it. The practice
 * shop shares no code with the rest of BookOnce, so that it can judge it.
 */
@NullMarked
package dev.bookonce.practice;

import org.jspecify.annotations.NullMarked;
