package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param asOf the balances include the feed at least up to this position; behind {@code head} only during a backlog */
public record StockPage(List<StockBalance> items, @Nullable String next, long asOf, long head) {}
