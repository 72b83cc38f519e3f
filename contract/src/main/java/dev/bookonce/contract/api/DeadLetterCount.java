package dev.bookonce.contract.api;

/** The messages that BookOnce itself failed on. */
public record DeadLetterCount(long count, List<Concern> concerns) {}
