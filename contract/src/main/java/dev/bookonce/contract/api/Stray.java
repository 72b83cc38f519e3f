package dev.bookonce.contract.api;

/** A signed delivery that led to no order. */
public record Stray(Instant receivedAt, DeliveryView delivery) {}
