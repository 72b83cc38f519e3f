/** The commands about a shop as a whole: its settings, its health, its background work and its destinations. */
@NullMarked
package dev.bookonce.cli.shops;

import org.jspecify.annotations.NullMarked;
