package dev.bookonce.feed;

import dev.bookonce.contract.feed.FeedEntry;
import org.jspecify.annotations.Nullable;

/** @param lines the key of the object that holds a document's lines if they do not fit the row; lines hold no personal data */
record FeedRow(FeedEntry entry, @Nullable String lines) {}
