/** PrestaShop's tables, which its Webservice shows nearly as they are. */
@NullMarked
package dev.bookonce.practice.prestashop.database;

import org.jspecify.annotations.NullMarked;
