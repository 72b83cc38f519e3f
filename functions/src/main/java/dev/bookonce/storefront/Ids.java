package dev.bookonce.storefront;

import java.math.BigInteger;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A shop's id for an order or a payout: a whole number of 64 bits with no sign, which no floating point may touch. */
public final class Ids {
    private Ids() {}

    public static Optional<String> parse(String text) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[1-9]\\d{0,19}") && new BigInteger(digits).bitLength() <= Long.SIZE);
    }

    public static Optional<String> parse(JsonNode node) {
        return node.isIntegralNumber() || node.isString() ? parse(node.asString()) : Optional.empty();
    }
}
