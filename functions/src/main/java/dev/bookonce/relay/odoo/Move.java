package dev.bookonce.relay.odoo;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.journal.Journal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One of Odoo's journal entries that a feed entry calls for: an invoice, a credit note, a payment, or one day of a payout.
 *
 * @param postings null for a document, which has lines of its own
 */
record Move(FeedEntry entry, @Nullable JournalEntry postings) {
    static final String MODEL = "account.move";
    static final String FIELDS =
            "name invoice_origin state posted_before date commercial_partner_id reversal_move_ids amount_total amount_tax amount_total_signed";

    private static final Journal JOURNAL = new Journal(AccountNames.NONE);

    static Stream<Move> of(FeedEntry entry) {
        return entry.type().issuesDocument()
                ? Stream.of(new Move(entry, null))
                : JOURNAL.of(entry).stream().map(postings -> new Move(entry, postings));
    }

    /** Empty but for the earlier days of a payout. */
    String part() {
        return postings == null
                ? ""
                : postings.number().substring(Long.toString(entry.seq()).length());
    }

    String origin() {
        return Origin.of(entry, part());
    }

    LocalDate date() {
        return postings == null ? entry.date() : postings.date();
    }

    String title() {
        return postings == null ? entry.data().path("number").asString() : postings.description();
    }

    Optional<String> reversal(JsonNode record) {
        return record.path("reversal_move_ids").isEmpty()
                ? Optional.empty()
                : Optional.of(title() + " has been reversed or credited by hand.");
    }

    /** How Odoo's record differs in its money. */
    Optional<String> difference(JsonNode record) {
        List<BigDecimal> ours;
        List<String> fields;
        if (postings == null) {
            Document document = entry.document();
            ours = List.of(
                    document.figures().total(),
                    document.figures().tax(),
                    document.heading().kind().signed(document.figures().shopTotal()));
            fields = List.of("amount_total", "amount_tax", "amount_total_signed");
        } else {
            ours = List.of(postings.postings().stream()
                    .map(posting -> posting.amount().max(BigDecimal.ZERO))
                    .reduce(BigDecimal.ZERO, BigDecimal::add));
            fields = List.of("amount_total_signed");
        }
        return IntStream.range(0, ours.size())
                .boxed()
                .flatMap(place -> {
                    BigDecimal theirs = record.path(fields.get(place))
                            .decimalValue()
                            .setScale(ours.get(place).scale(), RoundingMode.HALF_UP);
                    return theirs.compareTo(ours.get(place)) == 0
                            ? Stream.<String>empty()
                            : Stream.of(title() + " has " + fields.get(place) + " " + theirs.toPlainString()
                                    + ", and the feed " + ours.get(place).toPlainString() + ".");
                })
                .findFirst();
    }
}
