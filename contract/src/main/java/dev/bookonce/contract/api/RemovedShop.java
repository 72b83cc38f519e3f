package dev.bookonce.contract.api;

import java.util.List;

/**
 * Its settings are gone, and its books remain.
 *
 * @param stranded the entries that were never sent, for each destination that was behind
 */
public record RemovedShop(String domain, boolean removed, List<String> stranded) {}
