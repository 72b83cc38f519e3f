package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.journal.Journal;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One of Odoo's journal entries that a feed entry calls for: an invoice, a credit note, a payment, or one day of a payout or a statement.
 *
 * @param postings null for a document, which has lines of its own
 */
record Move(FeedEntry entry, @Nullable JournalEntry postings) {
    static final String MODEL = "account.move";
    static final String FIELDS =
            "name invoice_origin invoice_source_email state posted_before date journal_id partner_id commercial_partner_id reversal_move_ids amount_total amount_tax amount_total_signed "
                    + Defaults.PROOF;

    /** The gateways of Shopify's manual payment methods, for a payment that does not say whether it is manual. */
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
        if (postings != null) {
            return difference(record, "amount_total_signed", total());
        }
        Figures figures = entry.document().figures();
        BigDecimal signed = entry.document().heading().kind().signed(figures.shopTotal());
        return difference(record, "amount_total", figures.total())
                .or(() -> difference(record, "amount_tax", figures.tax()))
                .or(() -> difference(record, "amount_total_signed", signed));
    }

    private Optional<String> difference(JsonNode record, String field, BigDecimal ours) {
        BigDecimal theirs = record.path(field).decimalValue().setScale(ours.scale(), RoundingMode.HALF_UP);
        return theirs.compareTo(ours) == 0
                ? Optional.empty()
                : Optional.of(title() + " has " + field + " " + theirs.toPlainString() + ", and the feed "
                        + ours.toPlainString() + ".");
    }

    private BigDecimal total() {
        return Amounts.sum(requireNonNull(postings).postings().stream()
                .map(posting -> posting.amount().max(BigDecimal.ZERO)));
    }
}
