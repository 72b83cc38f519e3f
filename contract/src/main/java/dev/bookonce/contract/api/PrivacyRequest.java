package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of Shopify's privacy requests, without the person's email or phone. */
public record PrivacyRequest(
        String id,
        String topic,
        Instant receivedAt,
        @Nullable String customerId,
        List<String> orderIds) {}
