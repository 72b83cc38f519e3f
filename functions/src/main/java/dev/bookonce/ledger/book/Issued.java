package dev.bookonce.ledger.book;

import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.value.Details;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order remembers of a document. The lines are in the feed.
 *
 * @param at the moment in the order's history that it records
 * @param edited the details that a person set, which no longer follow Shopify
 * @param revision how often its details have changed
 */
public record Issued(
        String number,
        DocumentKind kind,
        Instant at,
        Effect effect,
        Details details,
        List<Details.Field> edited,
        int revision,
        @Nullable String replacedBy) {

    Issued showing(Details newDetails, List<Details.Field> nowEdited) {
        return new Issued(number, kind, at, effect, newDetails, nowEdited, revision + 1, replacedBy);
    }

    Issued replaced(String by) {
        return new Issued(number, kind, at, effect, details, edited, revision, by);
    }
}
