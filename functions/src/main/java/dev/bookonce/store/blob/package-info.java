/** Bytes that are too many for a row or a message. */
@NullMarked
package dev.bookonce.store.blob;

import org.jspecify.annotations.NullMarked;
