/** Makes an order of the practice shop out of a whole order in Shopify's webhook JSON. */
@NullMarked
package dev.bookonce.practice.shopify.intake;

import org.jspecify.annotations.NullMarked;
