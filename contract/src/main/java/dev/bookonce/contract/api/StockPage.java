package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param asOf the balances take in the feed at least this far; behind {@code head} only during a backlog */
public record StockPage(List<StockBalance> items, @Nullable String next, long asOf, long head) {}
