package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Http.Reply;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Markup;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says why a call to a shop failed, and what mends that. It quotes nothing that could be a secret or personal. */
record Failures(URI shop) {
    static final String NO_ROUTE = "rest_no_route";
    static final String KEY_REFUSED = "woocommerce_rest_authentication_error";

    private static final String NEW_KEY =
            " Make a key under WooCommerce > Settings > Advanced > REST API, and give it with 'bookonce shop rotate'.";
    private static final String LET_THROUGH = " Have it let requests for /wp-json/ through, unchanged.";
    private static final Pattern PHP_MESSAGE =
            Pattern.compile("(Warning|Notice|Deprecated|Fatal error|Parse error)(</b>)?: ");
    private static final int LONGEST_QUOTE = 80;

    /** @param error WordPress's name for it; null if the reply is not JSON */
    ShopTrouble of(Http.Result result, @Nullable String error) {
        if (!(result instanceof Reply reply)) {
            String cause = result instanceof Http.NotSent unsent ? unsent.cause() : ((Http.NoReply) result).cause();
            return ShopTrouble.unavailable(
                    "The shop at " + shop + " did not answer: " + cause + ". Check url, and that the shop is up.");
        }
        if (reply.status() / 100 == 3) {
            return redirect(reply);
        }
        return error == null ? notJson(reply) : refusal(reply.status(), error);
    }

    private ShopTrouble redirect(Reply reply) {
        String to = reply.header("Location")
                .map(location -> " to " + quoted(location.replaceFirst("(/index\\.php|/wp-json|[?#]).*", "")))
                .orElse("");
        return ShopTrouble.unavailable(
                "The shop redirects " + shop + to
                        + ", and the key is never sent on. Set url to the address that the shop really has, with 'bookonce shop change'.");
    }

    private ShopTrouble notJson(Reply reply) {
        String body = reply.body();
        String status = "HTTP " + reply.status();
        if (Markup.isWebPage(body)) {
            String title = Markup.asText(body);
            return ShopTrouble.unavailable(
                    "The shop answered with an HTML page (" + Words.joined(", ", status, quoted(title))
                            + ") in place of its API's JSON. If url is right, a firewall, a cache, a password or a maintenance page is in the way."
                            + LET_THROUGH);
        }
        if (PHP_MESSAGE.matcher(body).find()) {
            return ShopTrouble.unavailable(
                    "The shop prints PHP warnings or errors into its API's JSON. Set WP_DEBUG_DISPLAY to false in wp-config.php and turn PHP's display_errors off, or mend the plugin that causes them.");
        }
        return ShopTrouble.unavailable(
                reply.succeeded()
                        ? "The shop's reply is not JSON. A plugin or the theme may be printing into it: turn them off one by one to find which."
                        : "The shop's server answered " + status
                                + ". If that lasts, look in its error log, and for a firewall in front of it.");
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
        String answer = Words.joined(", ", "HTTP " + status, quoted(error));
        if (status == 401 || status == 403) {
            return new ShopTrouble(
                    NotNow.Cause.FORBIDDEN,
                    "The shop's REST API is blocked (" + answer + "), most likely by a security plugin or a firewall."
                            + LET_THROUGH);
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
                + NEW_KEY
                + (shop.getScheme().equals("http")
                        ? " Over plain HTTP it accepts no key at all, so url must then begin with https://."
                        : "");
    }

    private static String quoted(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
    }
}
