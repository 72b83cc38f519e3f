package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import org.jspecify.annotations.Nullable;

/** The buyer on an issued document never follows Shopify. A change there is for an accountant to judge. */
public final class BuyerChange {
    private BuyerChange() {}

    /** Null until Shopify has shown the whole buyer: one that was hidden and comes into view has not changed. */
    public static @Nullable String baseline(OrderFacts facts) {
        BookedSoFar booked = facts.booked();
        if (booked.erasure() != Erasure.NONE) {
            return null;
        }
        String fixed = booked.documents().isEmpty() ? null : booked.basis().buyerHash();
        return fixed == null && facts.order().showsWholeBuyer()
                ? facts.order().buyer().hash()
                : fixed;
    }

    public static Ruling rule(OrderFacts facts) {
        String baseline = baseline(facts);
        Buyer now = facts.order().buyer();
        return baseline == null
                        || !facts.order().showsWholeBuyer()
                        || baseline.equals(now.hash())
                        || facts.order().invoicedTo().equals(facts.booked().buyer())
                ? Ruling.NONE
                : Ruling.finding(
                        "The buyer changed in Shopify after the invoice was issued. To reissue it, correct the buyer on the invoice.");
    }
}
