package dev.bookonce.contract.api;

import java.time.Instant;

/** A signed delivery that led to no order. */
public record Stray(Instant receivedAt, DeliveryView delivery) {}
