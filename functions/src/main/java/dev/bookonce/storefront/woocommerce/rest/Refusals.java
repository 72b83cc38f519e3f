package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.runtime.Http.Reply;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.Failures;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What WordPress and WooCommerce mean by their errors. */
record Refusals(URI shop) implements Failures.Dialect {
    static final String NO_ROUTE = "rest_no_route";
    static final String KEY_REFUSED = "woocommerce_rest_authentication_error";

    private static final String NEW_KEY =
            " Make a key under WooCommerce > Settings > Advanced > REST API, and give it in the settings, or with 'bookonce shop rotate' or by a link from 'bookonce shop invite'.";

    /** WordPress's name for what went wrong. */
    static String errorIn(Node body) {
        return body.json().path("code").asString("");
    }

    @Override
    public String apiPath() {
        return "/wp-json/";
    }

    @Override
    public String hidingWarnings() {
        return "Set WP_DEBUG_DISPLAY to false in wp-config.php";
    }

    @Override
    public Optional<ShopTrouble> refusal(Reply reply, @Nullable Node body) {
        return Optional.ofNullable(body).map(json -> refusal(reply.status(), errorIn(json)));
    }

    private ShopTrouble refusal(int status, String error) {
        boolean ofWooCommerce = error.startsWith("woocommerce_rest_")
                || Set.of("invalid_username", "incorrect_password").contains(error);
        if (status == 401 && ofWooCommerce) {
            return new ShopTrouble(NotNow.Cause.LOCKED_OUT, whyTheKeyIsRefused(error));
        }
        if (status == 403 && ofWooCommerce) {
            return new ShopTrouble(
                    NotNow.Cause.FORBIDDEN,
                    "The key's user lacks the right to see that. It must be a shop manager or an administrator."
                            + NEW_KEY);
        }
        String answer = Words.joined(", ", "HTTP " + status, Failures.quoted(error));
        if (status == 401 || status == 403) {
            return new ShopTrouble(
                    NotNow.Cause.FORBIDDEN,
                    "The shop's REST API is blocked (" + answer + "), most likely by a security plugin or a firewall."
                            + letThrough());
        }
        return ShopTrouble.unavailable(
                error.equals(NO_ROUTE)
                        ? "The site has no WooCommerce REST API. WooCommerce is not active there, is too old a version, or a plugin has blocked its API. Check url, and activate or update WooCommerce."
                        : "WooCommerce answered with an error (" + answer
                                + "). If that lasts, look under WooCommerce > Status > Logs.");
    }

    /** WooCommerce answers an unknown key as it does a request that has none. */
    private String whyTheKeyIsRefused(String error) {
        if (error.equals(KEY_REFUSED)) {
            return "WooCommerce refuses the key: consumerSecret is wrong, or the key may not read." + NEW_KEY;
        }
        return "WooCommerce does not accept the key: consumerKey is wrong or revoked, or the server drops the Authorization header."
                + (shop.getScheme().equals("http")
                        ? " Over plain HTTP it accepts no key at all, so url must then begin with https://."
                        : "")
                + NEW_KEY;
    }
}
