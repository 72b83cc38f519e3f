package dev.bookonce.contract.api;

/** Oldest first. Only an empty page is the end. */
public record FeedPage(List<FeedEntry> entries) {}
