package dev.bookonce.ledger.booked;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.DocumentKind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an order remembers of a document. The lines are in the feed.
 *
 * @param at the moment in the order's history that it records
 * @param edited the details that a person set, which no longer follow the platform
 * @param revision how often its details have changed
 */
@RecordBuilder
public record Issued(
        String number,
        DocumentKind kind,
        Instant at,
        Effect effect,
        Details details,
        List<Details.Field> edited,
        int revision,
        @Nullable String replacedBy)
        implements IssuedBuilder.With {

    /**
     * The documents that still count: not replaced, and not the reversal of a replaced document.
     *
     * @param documents in the order of issue, in which a reversal comes straight before its replacement
     */
    public static List<Issued> standing(List<Issued> documents) {
        Set<String> replacements = documents.stream()
                .flatMap(issued -> Stream.ofNullable(issued.replacedBy))
                .collect(toSet());
        return IntStream.range(0, documents.size())
                .filter(place ->
                        place + 1 == documents.size() || !replacements.contains(documents.get(place + 1).number))
                .mapToObj(documents::get)
                .filter(issued -> issued.replacedBy == null)
                .toList();
    }

    public Issued showing(Details newDetails, List<Details.Field> nowEdited) {
        return withDetails(newDetails).withEdited(nowEdited).withRevision(revision + 1);
    }
}
