package dev.bookonce.store.row;
import dev.bookonce.contract.feed.FeedEntry;

import org.jspecify.annotations.Nullable;

/** @param lines the object that holds a document's lines, where they are too many for the row; they are not personal */
public record FeedRow(FeedEntry entry, @Nullable String lines) {}
