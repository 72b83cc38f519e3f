package dev.bookonce.ledger.entry;

import static java.util.stream.Collectors.joining;

import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import dev.bookonce.ledger.value.Digest;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An invoice or a credit note. */
public record Document(Heading heading, Figures figures, Buyer buyer, Details details) {

    /**
     * @param corrects the invoices that a credit note cites, or the credit note that an invoice reverses
     * @param replaces the document that this one was issued in place of
     */
    public record Heading(
            String number,
            DocumentKind kind,
            String orderName,
            LocalDate date,
            List<String> corrects,
            @Nullable String refundId,
            @Nullable String replaces) {}

    public Document with(Buyer otherBuyer, Details otherDetails) {
        return new Document(heading, figures, otherBuyer, otherDetails);
    }

    public String fiscalHash() {
        String lines = figures.lines().stream().map(Line::hash).collect(joining());
        return Digest.of(buyer.hash(), figures.currency(), lines);
    }
}
