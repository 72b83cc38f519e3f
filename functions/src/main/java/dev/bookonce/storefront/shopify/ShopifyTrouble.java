package dev.bookonce.storefront.shopify;

import static java.util.Objects.requireNonNull;

/** Shopify could not give a whole answer. The message is for a person, and holds no secret and nothing personal. */
public final class ShopifyTrouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** Down, frozen, or answering nonsense. It passes. */
        UNAVAILABLE,
        /** The rate limit, or our own time, ran out first. */
        OUT_OF_TIME,
        TOKEN_DEAD,
        SCOPE_MISSING,
        /** The order is past the stated limits. */
        TOO_LARGE
    }

    private final Kind kind;

    public ShopifyTrouble(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public static ShopifyTrouble unavailable(String why) {
        return new ShopifyTrouble(Kind.UNAVAILABLE, why);
    }

    public static ShopifyTrouble tokenDead(String why) {
        return new ShopifyTrouble(Kind.TOKEN_DEAD, why + " Give it new credentials with 'bookonce shop rotate'.");
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    /** Whether it will last until a person mends the shop's credentials. */
    public boolean needsCredentials() {
        return kind == Kind.TOKEN_DEAD || kind == Kind.SCOPE_MISSING;
    }
}
