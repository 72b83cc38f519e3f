package dev.bookonce.shops;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.ledger.booked.Territory;
import dev.bookonce.ledger.tax.VatRates;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.support.Words;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks for what the seller's settings lack, before an order is held for it or an invoice is issued without it. */
final class SellerAdvice {

    static final String ADDRESS_FIX =
            "Give the address in the shop, or as seller.address1, city and zip in the settings.";

    private SellerAdvice() {}

    /** Not every country has postcodes, so none is asked for. */
    static Optional<String> aboutTheAddress(Seller stated, Address shops) {
        Seller seller = stated.over(Seller.at(shops));
        return Optional.of("The seller has no street or no city, and an invoice keeps its seller as it stood.")
                .filter(any -> seller.address1() == null || seller.city() == null);
    }

    /**
     * Says which orders would be held; empty if {@code seller.oss} is set or does not apply.
     *
     * @param shopsCountry the country of the shop's address on the platform
     */
    static Optional<String> whatWouldBeHeld(Seller stated, @Nullable String shopsCountry, LocalDate today) {
        String country = stated.country() != null ? stated.country() : shopsCountry;
        if (stated.oss() != null
                || country == null
                || !Territory.of(new Supply(country, null), null).isInTheEu()) {
            return Optional.empty();
        }
        String shared = WhoseTax.ratesSharedWith(country, today).entrySet().stream()
                .map(rate -> Words.percent(rate.getKey()) + " to " + String.join(", ", rate.getValue()))
                .collect(joining("; at "));
        String unknown = "at a rate that neither country is known to have";
        return Optional.of("seller.oss is not set, so an order to a consumer in another member state would be held"
                + (today.isAfter(VatRates.LAST_DAY)
                        ? ", since this version's table of VAT rates ended on " + VatRates.LAST_DAY + "."
                        : " if it is taxed " + (shared.isEmpty() ? "" : "at " + shared + "; or ") + unknown + "."));
    }
}
