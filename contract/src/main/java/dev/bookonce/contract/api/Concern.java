package dev.bookonce.contract.api;

/**
 * Something that needs a person.
 *
 * @param command the {@code bookonce} command to go on with
 */
public record Concern(String problem, String command) {}
