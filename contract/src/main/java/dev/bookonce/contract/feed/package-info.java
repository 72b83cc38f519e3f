/** The entries of the feed, as docs/feed.md publishes them. They are stored in this form, so a field is never renamed. */
@NullMarked
package dev.bookonce.contract.feed;

import org.jspecify.annotations.NullMarked;
