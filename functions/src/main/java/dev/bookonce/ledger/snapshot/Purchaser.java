package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.TaxTreatment;
import org.jspecify.annotations.Nullable;

/**
 * What the platform's records of a customer and a company add to an order. They are live, and not the order's own.
 *
 * @param exemption why no tax is charged to them, if the platform says so
 */
public record Purchaser(
        @Nullable String customerId,
        @Nullable String name,
        @Nullable String companyId,
        @Nullable String company,
        @Nullable String taxId,
        @Nullable TaxTreatment exemption) {
    /** The order's own names win, and the records' tax id does. */
    Buyer completing(Buyer billed) {
        return billed.withName(billed.name() != null ? billed.name() : name)
                .withCompany(billed.company() != null ? billed.company() : company)
                .withTaxId(taxId != null ? taxId : billed.taxId());
    }
}
