package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.TaxTreatment;
import org.jspecify.annotations.Nullable;

/**
 * What the platform's customer and company records add to an order. They show today's values, not those at the time of sale.
 *
 * @param exemption why the buyer is charged no tax, if the platform says
 */
public record Purchaser(
        @Nullable String customerId,
        @Nullable String name,
        @Nullable String companyId,
        @Nullable String company,
        @Nullable String taxId,
        @Nullable TaxTreatment exemption) {
    /** Prefers the order's own name and company, but the tax id from the records. */
    Buyer completing(Buyer billed) {
        return billed.withName(billed.name() != null ? billed.name() : name)
                .withCompany(billed.company() != null ? billed.company() : company)
                .withTaxId(taxId != null ? taxId : billed.taxId());
    }
}
