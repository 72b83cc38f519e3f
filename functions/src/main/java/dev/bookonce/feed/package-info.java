/** Each shop's feed: the one writer, the readers, and what is worked out from it. */
@NullMarked
package dev.bookonce.feed;

import org.jspecify.annotations.NullMarked;
