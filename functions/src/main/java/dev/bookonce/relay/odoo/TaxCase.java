package dev.bookonce.relay.odoo;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.journal.Journal;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What decides which of Odoo's taxes a row of a document gets.
 *
 * @param key the case's key in the destination's {@code taxes} setting
 * @param place where the tax is owed; null if there is no tax, a channel remits it, or the place is not known
 * @param title the platform's name for the tax, used if the tax has to be created
 */
record TaxCase(
        Kind kind,
        String key,
        @Nullable Supply place,
        @Nullable BigDecimal rate,
        String title) {
    enum Kind {
        TAXED("sales"),
        GOODS_IN_THE_EU("goods to EU businesses"),
        SERVICES_IN_THE_EU("services to EU businesses"),
        EXPORTED_GOODS("exports"),
        EXPORTED_SERVICES("services to businesses outside the EU"),
        /** No fiscal position tells where these belong. */
        OTHERWISE_UNTAXED("lines");

        final String inWords;

        Kind(String inWords) {
            this.inWords = inWords;
        }

        boolean isInTheEu() {
            return this == GOODS_IN_THE_EU || this == SERVICES_IN_THE_EU;
        }

        boolean isOfServices() {
            return this == SERVICES_IN_THE_EU || this == EXPORTED_SERVICES;
        }
    }

    static TaxCase of(Document document, TaxTotal row) {
        return switch (row.treatment()) {
            case TAXED -> taxed(document, row);
            case REVERSE_CHARGE -> toABusiness(document, row);
            case EXPORT -> untaxed(Kind.EXPORTED_GOODS, Json.name(TaxClass.EXPORT));
            case EXEMPT, ZERO_RATED, OUT_OF_SCOPE, UNTAXED ->
                untaxed(Kind.OTHERWISE_UNTAXED, Json.name(row.treatment()));
        };
    }

    private static TaxCase taxed(Document document, TaxTotal row) {
        Supply place = document.placeOf(row)
                .filter(any -> row.remittedBy() != RemittedBy.CHANNEL)
                .orElse(null);
        BigDecimal rate = row.rate() == null ? null : row.rate().stripTrailingZeros();
        return new TaxCase(Kind.TAXED, Journal.accountOf(document, row).name(), place, rate, row.title());
    }

    /** A row with no class is taken for goods if its order has an address to ship to. */
    private static TaxCase toABusiness(Document document, TaxTotal row) {
        if (row.taxClass() == null
                ? document.details().shippingAddress() != null
                : row.taxClass() == TaxClass.INTRA_EU) {
            return untaxed(Kind.GOODS_IN_THE_EU, Json.name(TaxClass.INTRA_EU));
        }
        return row.taxClass() == null || document.isOnTheSalesList(row)
                ? untaxed(Kind.SERVICES_IN_THE_EU, Json.name(TaxClass.REVERSE_CHARGE))
                : untaxed(Kind.EXPORTED_SERVICES, Destination.Odoo.SERVICE_EXPORT);
    }

    private static TaxCase untaxed(Kind kind, String key) {
        return new TaxCase(kind, key, null, BigDecimal.ZERO, "No tax");
    }

    boolean isOwedIn(String country) {
        return place != null && place.country().equals(country);
    }

    /** Whether a company of that country declares the sale on its own return. */
    boolean belongsOnTheReturnOf(String country) {
        return kind == Kind.TAXED ? isOwedIn(country) : kind != Kind.OTHERWISE_UNTAXED;
    }

    String inWords() {
        return kind == Kind.TAXED
                ? Words.joined(" at ", kind.inWords, rate == null ? "no rate" : Words.percent(rate))
                        + (place == null ? "" : " in " + Words.joined(" ", place.country(), place.taxingProvince()))
                : kind.inWords;
    }
}
