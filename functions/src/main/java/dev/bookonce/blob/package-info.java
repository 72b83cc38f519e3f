/** The port to the bucket, for what is too large for a row or a message. */
@NullMarked
package dev.bookonce.blob;

import org.jspecify.annotations.NullMarked;
