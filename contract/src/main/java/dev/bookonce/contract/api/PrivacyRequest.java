package dev.bookonce.contract.api;

/** One of Shopify's privacy requests, without the person's email or phone. */
public record PrivacyRequest(String id, String topic, Instant receivedAt, @Nullable String customerId, List<String> orderIds) {}
