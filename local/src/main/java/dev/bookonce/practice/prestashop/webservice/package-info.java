/** PrestaShop's Webservice, as far as it lists rows as JSON. */
@NullMarked
package dev.bookonce.practice.prestashop.webservice;

import org.jspecify.annotations.NullMarked;
