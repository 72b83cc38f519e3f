package dev.bookonce.ledger;

/**
 * Something that only a person can decide.
 *
 * @param key names the cause exactly, so that settling it settles nothing else
 */
public record Hold(String key, String reason, String nextStep) {}
