/** The practice shop as PrestaShop. Start at {@link dev.bookonce.practice.prestashop.PracticePrestaShop}. */
@NullMarked
package dev.bookonce.practice.prestashop;

import org.jspecify.annotations.NullMarked;
