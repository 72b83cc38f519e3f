/**
 * PrestaShop's Webservice, which is only ever read. Start at {@link dev.bookonce.storefront.prestashop.PrestaShop}.
 */
@NullMarked
package dev.bookonce.storefront.prestashop;

import org.jspecify.annotations.NullMarked;
