package dev.bookonce.contract.api;

/** Its settings are gone, and its books remain. */
public record RemovedShop(String domain, boolean removed) {}
