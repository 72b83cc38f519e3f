package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.journal.Journal;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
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
            "name invoice_origin invoice_source_email state posted_before date journal_id partner_id commercial_partner_id reversal_move_ids amount_total amount_tax amount_total_signed";

    /** Shopify's own manual methods, for the entries that do not say whether they are. */
    private static final Pattern MANUAL_GATEWAYS =
            Pattern.compile("(?i)manual|bank.deposit|money.order|cash.on.delivery.*");

    private static final Journal JOURNAL = new Journal(AccountNames.NONE);

    static Stream<Move> of(FeedEntry entry) {
        return entry.type().issuesDocument()
                ? Stream.of(new Move(entry, null))
                : JOURNAL.of(entry).stream().map(postings -> new Move(entry, postings));
    }

    static List<Move> of(List<FeedEntry> entries) {
        return entries.stream().flatMap(Move::of).toList();
    }

    /** Whether the move is a manual payment, which the accountant may have booked from the bank statement first. */
    boolean isManual() {
        if (entry.type() != EntryType.PAYMENT) {
            return false;
        }
        Payment payment = entry.payment();
        return requireNonNullElseGet(
                payment.manual(),
                () -> MANUAL_GATEWAYS.matcher(Words.text(payment.gateway())).matches());
    }

    /** Whether Odoo has only part of this manual payment, or none, because a person had already booked the rest. */
    boolean isCutShortIn(@Nullable JsonNode record) {
        return isManual()
                && (record == null
                        || record.path("amount_total_signed").decimalValue().compareTo(total()) < 0);
    }

    /** Tells apart the moves of one entry. Empty except for the earlier days of a payout. */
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

    /** How the amounts of Odoo's record differ from the feed's. */
    Optional<String> difference(JsonNode record) {
        if (isCutShortIn(record)) {
            return Optional.empty();
        }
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
            ours = List.of(total());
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

    private BigDecimal total() {
        return requireNonNull(postings).postings().stream()
                .map(posting -> posting.amount().max(BigDecimal.ZERO))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
