package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An invoice or a credit note. */
@JsonPropertyOrder({"heading", "figures", "particulars", "buyer", "details", "fiscalHash", "detailsHash"})
public record Document(
        @JsonUnwrapped Heading heading,
        @JsonUnwrapped Figures figures,
        @JsonUnwrapped Particulars particulars,
        Buyer buyer,
        Details details) {

    /**
     * @param corrects the invoices that a credit note cites, or the credit note that an invoice reverses
     * @param replaces the document that this one was issued in place of
     * @param happenedOn its date, unless that day was closed
     * @param seriesYear the year of its number; null if the series does not restart each year
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Heading(
            String number,
            DocumentKind kind,
            String orderName,
            LocalDate date,
            @Nullable List<String> corrects,
            @Nullable String refundId,
            @Nullable String replaces,
            @Nullable LocalDate happenedOn,
            @Nullable Integer seriesYear) {
        public Heading {
            happenedOn = requireNonNullElse(happenedOn, date);
        }

        public Heading(
                DocumentNumber number,
                DocumentKind kind,
                String orderName,
                LocalDate date,
                @Nullable List<String> corrects,
                @Nullable String refundId,
                @Nullable String replaces) {
            this(number.text(), kind, orderName, date, corrects, refundId, replaces, date, number.year());
        }
    }

    public Document with(Buyer otherBuyer, Details otherDetails) {
        return new Document(heading, figures, particulars, otherBuyer, otherDetails);
    }

    /** What was left to pay on its date. */
    public BigDecimal payable() {
        return figures.total()
                .subtract(requireNonNullElse(particulars.prepaid(), BigDecimal.ZERO))
                .subtract(requireNonNullElse(particulars.credited(), BigDecimal.ZERO));
    }

    /** A document of format 1 names no place, so its addresses decide. Call this on the document as first issued, before any edit. */
    public Optional<Supply> placeOfSupply() {
        if (particulars.supply() != null || particulars.seller() != null) {
            return Optional.ofNullable(particulars.supply());
        }
        return Optional.ofNullable(details.shippingAddress())
                .map(Address::country)
                .or(() -> Optional.ofNullable(buyer.country()))
                .map(country -> new Supply(country, null));
    }

    /** The place that the row's tax is owed to. If none is owed, or the row has no class, it is the place of supply. */
    public Optional<Supply> placeOf(TaxTotal row) {
        String owedIn = row.owedIn();
        return owedIn == null
                ? placeOfSupply()
                : placeOfSupply()
                        .filter(place -> place.country().equals(owedIn) && row.owedInProvince() == null)
                        .or(() -> Optional.of(new Supply(owedIn, row.owedInProvince())));
    }

    /** Whether a row belongs on the EU sales list. */
    public boolean isOnTheSalesList(TaxTotal row) {
        return row.taxClass() == TaxClass.INTRA_EU
                || (row.taxClass() == TaxClass.REVERSE_CHARGE
                        && placeOfSupply().filter(Supply::isInTheEusVatArea).isPresent());
    }

    /** The id that a row is declared under; null unless the buyer accounts for its tax. */
    public @Nullable String buyerTaxIdFor(TaxTotal row) {
        return row.taxClass() != null && row.taxClass().isDeclaredByBuyer()
                ? VatId.of(buyer.taxId())
                        .map(VatId::text)
                        .orElse(buyer.stripped().taxId())
                : null;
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
