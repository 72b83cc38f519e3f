/** The practice shop as WooCommerce. Start at {@link dev.bookonce.practice.woocommerce.PracticeWooCommerce}. */
@NullMarked
package dev.bookonce.practice.woocommerce;

import org.jspecify.annotations.NullMarked;
