package dev.bookonce.contract.api;

import org.jspecify.annotations.Nullable;

/** @param hasBody whether its raw body can still be shown */
public record DeliveryView(
        String key,
        String topic,
        @Nullable String eventId,
        Outcome outcome,
        @Nullable String reason,
        boolean hasBody) {}
