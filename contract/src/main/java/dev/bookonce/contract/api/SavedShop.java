package dev.bookonce.contract.api;

/** @param subscriptions what became of them; the shop is added either way, and each job tries again */
public record SavedShop(String domain, Instant bookFrom, int webhookSecrets, String subscriptions) {}
