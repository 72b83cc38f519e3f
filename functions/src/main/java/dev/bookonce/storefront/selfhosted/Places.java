package dev.bookonce.storefront.selfhosted;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.TaxedBy;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where an order goes, from the addresses that a shop has. */
public final class Places {
    private Places() {}

    /**
     * @param place the address of the place of supply; null for a sale over the counter
     * @param hasGoods whether anything in the order needs shipping
     */
    public static Circumstances circumstances(
            Seller seller,
            Purchaser purchaser,
            Instant placedAt,
            @Nullable Address place,
            boolean hasGoods,
            @Nullable String channel) {
        Supply supply = place == null || place.country() == null ? null : new Supply(place.country(), place.province());
        return new Circumstances(
                seller,
                purchaser,
                placedAt,
                hasGoods ? supply : null,
                supply,
                place == null ? null : place.zip(),
                place == null,
                TaxedBy.PLACE_OF_SUPPLY,
                channel,
                null,
                false);
    }

    /** Without the country's code, which some have before them, as {@code DE-BE} has. */
    public static @Nullable String province(@Nullable String state, @Nullable String country) {
        return state == null ? null : state.replaceFirst("^" + Pattern.quote(country + "-"), "");
    }
}
