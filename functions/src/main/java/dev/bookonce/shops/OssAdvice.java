package dev.bookonce.shops;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.ledger.booked.Territory;
import dev.bookonce.ledger.tax.VatRates;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.support.Words;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks a seller in the EU to set {@code seller.oss} before its absence holds an order. */
final class OssAdvice {

    private OssAdvice() {}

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
