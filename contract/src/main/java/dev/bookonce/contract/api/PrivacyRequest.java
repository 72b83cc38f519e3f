package dev.bookonce.contract.api;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.time.Instant;

/** One of Shopify's privacy requests, without the person's email or phone. */
public record PrivacyRequest(String id, String topic, Instant receivedAt, @Nullable String customerId, List<String> orderIds) {}
