/** The orders as WooCommerce stores and shows them: overwritten by each edit, with one status and no ledger. */
@NullMarked
package dev.bookonce.practice.woocommerce.orders;

import org.jspecify.annotations.NullMarked;
