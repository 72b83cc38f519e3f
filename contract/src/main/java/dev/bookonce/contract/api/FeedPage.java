package dev.bookonce.contract.api;
import java.util.List;
import dev.bookonce.contract.feed.FeedEntry;

/** Oldest first. Only an empty page is the end. */
public record FeedPage(List<FeedEntry> entries) {}
