package dev.bookonce.contract.api;

import java.util.List;

/** The messages that BookOnce itself failed on. */
public record DeadLetterCount(long count, List<Concern> concerns) {}
