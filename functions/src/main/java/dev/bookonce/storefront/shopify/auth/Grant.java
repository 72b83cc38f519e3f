package dev.bookonce.storefront.shopify.auth;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An access token that Shopify has issued, with the refresh token that came with it, if any. */
public record Grant(String accessToken, @Nullable String refreshToken, Instant renewAt) {

    boolean isFresh(Instant now) {
        return now.isBefore(renewAt);
    }

    @Override
    public String toString() {
        return "a token to renew at " + renewAt;
    }
}
