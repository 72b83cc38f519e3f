/** Gathers what each feature knows of one order. */
@NullMarked
package dev.bookonce.timeline;

import org.jspecify.annotations.NullMarked;
