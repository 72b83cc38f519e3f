package dev.bookonce.contract.api;

import java.time.Instant;

/** @param subscriptions what became of them; the shop is added either way, and each job tries again */
public record SavedShop(String domain, Instant bookFrom, int webhookSecrets, String subscriptions) {}
