/** The commands that say what happened to an order or a delivery, and put it right. */
@NullMarked
package dev.bookonce.cli.orders;

import org.jspecify.annotations.NullMarked;
