package dev.bookonce.practice.state;

/** So many units of the line at a position in {@link OrderState#lines}. */
public record Units(int line, int quantity) {}
