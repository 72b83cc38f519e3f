/** Books each payout of Shopify Payments once, and matches what it is made of to the payments that were booked. */
@NullMarked
package dev.bookonce.payouts;

import org.jspecify.annotations.NullMarked;
