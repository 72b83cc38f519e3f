package dev.bookonce.contract.api;

/** How many dead letters went back to the queue, and how many did not. */
public record Redriven(long moved, long left) {}
