/** A shop's settings, and how they are read from the JSON that a person writes. */
@NullMarked
package dev.bookonce.platform.settings;

import org.jspecify.annotations.NullMarked;
