package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list of orders.
 *
 * @param complete false for the minutes after an upgrade in which older orders are still being listed
 */
public record OrderList(List<OrderView> items, @Nullable String next, boolean complete) {}
