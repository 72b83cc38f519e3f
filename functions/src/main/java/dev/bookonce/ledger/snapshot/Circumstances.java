package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who sold to whom, where and on what terms.
 *
 * @param processedAt the date that the platform gives the sale, which an import sets to the past
 * @param shippedTo null if the order has no shipping address
 * @param place the place of supply; null if it is hidden, or if only the seller's own address can tell
 * @param postcode the postcode of the place of supply
 * @param overTheCounter whether the place is the seller's own store
 * @param merchantOfRecord whether an app made the sale instead of the shop, and so remits all its tax
 */
@RecordBuilder
public record Circumstances(
        Seller seller,
        Purchaser purchaser,
        Instant processedAt,
        @Nullable Supply shippedTo,
        @Nullable Supply place,
        @Nullable String postcode,
        boolean overTheCounter,
        TaxedBy taxedBy,
        @Nullable String channel,
        @Nullable Terms terms,
        boolean merchantOfRecord)
        implements CircumstancesBuilder.With {
    /** The platform gives no {@code dueAt} while terms that run from the shipment have not begun. */
    public record Terms(
            String name, @Nullable Integer days, @Nullable Instant dueAt) {}
}
