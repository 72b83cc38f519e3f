package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.FeedEntry;
import java.util.List;

/** Oldest first. Only an empty page is the end. */
public record FeedPage(List<FeedEntry> entries) {}
