package dev.bookonce.practice.shopify.intake;

import java.time.Instant;

/**
 * A whole order in Shopify's webhook JSON.
 *
 * @param receivedAt stands in for any timestamp that the file leaves out, so keep it with the bytes
 */
@SuppressWarnings("ArrayRecordComponent") // Files are read and kept, never compared.
public record OrderFile(byte[] json, Instant receivedAt) {}
