package dev.bookonce.contract.feed;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.support.Digest;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An invoice or a credit note. */
@JsonPropertyOrder({"heading", "figures", "buyer", "details", "fiscalHash", "detailsHash"})
public record Document(
        @JsonUnwrapped Heading heading, @JsonUnwrapped Figures figures, Buyer buyer, Details details) {

    /**
     * @param corrects the invoices that a credit note cites, or the credit note that an invoice reverses
     * @param replaces the document that this one was issued in place of
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Heading(
            String number,
            DocumentKind kind,
            String orderName,
            LocalDate date,
            @Nullable List<String> corrects,
            @Nullable String refundId,
            @Nullable String replaces) {}

    public Document with(Buyer otherBuyer, Details otherDetails) {
        return new Document(heading, figures, otherBuyer, otherDetails);
    }

    @JsonProperty
    public String fiscalHash() {
        String lines = figures.lines().stream().map(Line::hash).collect(joining());
        return Digest.of(buyer.hash(), figures.currency(), lines);
    }

    @JsonProperty
    public String detailsHash() {
        return details.hash();
    }
}
