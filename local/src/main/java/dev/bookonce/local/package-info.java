/** The commands that need no AWS account: {@code demo}, {@code local} and {@code send}. */
@NullMarked
package dev.bookonce.local;

import org.jspecify.annotations.NullMarked;
