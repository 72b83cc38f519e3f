/**
 * Writes each change of an order's true state into PrestaShop's tables, row by row and in the order in which PrestaShop
 * does.
 */
@NullMarked
package dev.bookonce.practice.prestashop.orders;

import org.jspecify.annotations.NullMarked;
