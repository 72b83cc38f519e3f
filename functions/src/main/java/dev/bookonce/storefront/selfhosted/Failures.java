package dev.bookonce.storefront.selfhosted;

import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Http.Reply;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Markup;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says why a call to a shop failed, and what mends that. It quotes nothing that could be a secret or personal. */
public record Failures(URI shop, Dialect dialect) {
    private static final Pattern PHP_MESSAGE =
            Pattern.compile("(Warning|Notice|Deprecated|Fatal error|Parse error)(</b>)?: |\\[PHP \\w+");
    private static final int LONGEST_QUOTE = 80;

    /** What differs between platforms. */
    public interface Dialect {
        /** Such as {@code /wp-json/}. */
        String apiPath();

        /** How to stop the shop from showing PHP's warnings, as the start of a sentence. */
        String hidingWarnings();

        /**
         * Empty if the reply is not one of the platform's own refusals.
         *
         * @param body null if it is not JSON
         */
        Optional<ShopTrouble> refusal(Reply reply, @Nullable Node body);

        default String letThrough() {
            return " Have it let requests for " + apiPath() + " through, unchanged.";
        }
    }

    public static String quoted(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_QUOTE));
    }

    ShopTrouble of(Http.Result result, @Nullable Node body) {
        if (!(result instanceof Reply reply)) {
            String cause = result instanceof Http.NotSent unsent ? unsent.cause() : ((Http.NoReply) result).cause();
            return ShopTrouble.unavailable(
                    "The shop at " + shop + " did not answer: " + cause + ". Check url, and that the shop is up.");
        }
        return reply.status() / 100 == 3
                ? redirect(reply)
                : dialect.refusal(reply, body).orElseGet(() -> ofTheServer(reply));
    }

    private ShopTrouble redirect(Reply reply) {
        String to = reply.header("Location")
                .map(location ->
                        " to " + quoted(location.replaceFirst("(/index\\.php|" + dialect.apiPath() + "|[?#]).*", "")))
                .orElse("");
        return ShopTrouble.unavailable(
                "The shop redirects " + shop + to
                        + ", and the key is never sent on. Set url to the address that the shop really has, with 'bookonce shop change'.");
    }

    private ShopTrouble ofTheServer(Reply reply) {
        String body = reply.body();
        String status = "HTTP " + reply.status();
        if (Markup.isWebPage(body)) {
            return ShopTrouble.unavailable(
                    "The shop answered with an HTML page (" + Words.joined(", ", status, quoted(Markup.asText(body)))
                            + ") in place of its API's JSON. If url is right, a firewall, a cache, a password or a maintenance page is in the way."
                            + dialect.letThrough());
        }
        if (PHP_MESSAGE.matcher(body).find()) {
            return ShopTrouble.unavailable(
                    "The shop prints PHP warnings or errors into its API's JSON. " + dialect.hidingWarnings()
                            + " and turn PHP's display_errors off, or mend the plugin that causes them.");
        }
        return ShopTrouble.unavailable(
                reply.succeeded()
                        ? "The shop's reply is not JSON. A plugin or the theme may be printing into it: turn them off one by one to find which."
                        : "The shop's server answered " + status
                                + ". If that lasts, look in its error log, and for a firewall in front of it.");
    }
}
