package dev.bookonce.feed;

import dev.bookonce.contract.feed.FeedEntry;
import org.jspecify.annotations.Nullable;

/** @param lines the object that holds a document's lines, where they are too many for the row; they are not personal */
record FeedRow(FeedEntry entry, @Nullable String lines) {}
