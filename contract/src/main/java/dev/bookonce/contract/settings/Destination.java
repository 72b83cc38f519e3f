package dev.bookonce.contract.settings;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * An HTTPS receiver of the feed.
 *
 * @param idempotent whether it honours {@code Idempotency-Key}, so that an entry can be sent again without harm
 * @param lookupUrl where to ask whether it has an entry, with {@code {id}} standing for the entry's id
 */
public record Destination(
        String name,
        URI url,
        String secret,
        boolean idempotent,
        @Nullable String lookupUrl) {

    /** The name under which every shop's feed also goes to the EventBridge bus. */
    public static final String BUS = "eventbridge";

    @Override
    public String toString() {
        return "the destination " + name;
    }
}
