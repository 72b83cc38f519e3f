package dev.bookonce.storefront.shopify;

import java.math.BigInteger;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** An id as Shopify's are: a whole number of 64 bits with no sign, which no floating point may touch. */
public final class ShopifyIds {
    private ShopifyIds() {}

    public static Optional<String> parse(String text) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[1-9]\\d{0,19}") && new BigInteger(digits).bitLength() <= Long.SIZE);
    }

    public static Optional<String> parse(JsonNode node) {
        return node.isIntegralNumber() || node.isString() ? parse(node.asString()) : Optional.empty();
    }
}
