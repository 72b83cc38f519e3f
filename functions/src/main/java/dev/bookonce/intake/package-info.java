/** Takes webhooks in, and keeps each delivery with its outcome. A delivery that belongs to no order is a stray. */
@NullMarked
package dev.bookonce.intake;

import org.jspecify.annotations.NullMarked;
