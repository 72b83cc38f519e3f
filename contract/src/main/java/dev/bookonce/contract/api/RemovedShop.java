package dev.bookonce.contract.api;

import java.util.List;

/**
 * Its settings are gone, and its books remain.
 *
 * @param stranded what each destination that was behind has not had
 */
public record RemovedShop(String domain, boolean removed, List<String> stranded) {}
