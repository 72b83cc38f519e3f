/** Gives each entry to each destination, in order. A package below this one is one kind of receiver. */
@NullMarked
package dev.bookonce.relay;

import org.jspecify.annotations.NullMarked;
