package dev.bookonce.ledger.documents;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import org.jspecify.annotations.Nullable;

/** An issued document keeps its buyer when the buyer changes in the platform. The change is reported for an accountant to judge. */
public final class BuyerChange {

    private BuyerChange() {}

    /** The hash that later buyers are compared with. Null until the whole buyer is shown, since a buyer coming into view is no change. */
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

    /** The hash of the platform's buyer, if that is neither the baseline nor the one on the documents. */
    public static @Nullable String changedTo(OrderFacts facts) {
        String baseline = baseline(facts);
        OrderSnapshot order = facts.order();
        String now = order.buyer().hash();
        boolean changed = baseline != null && order.showsWholeBuyer() && !baseline.equals(now);
        return changed && !order.invoicedTo().equals(facts.booked().buyer()) ? now : null;
    }

    public static Ruling rule(OrderFacts facts) {
        boolean reissued = facts.found()
                .documents()
                .anyMatch(document -> document.buyer().equals(facts.order().invoicedTo()));
        return reissued || changedTo(facts) == null ? Ruling.NONE : Ruling.finding(findingIn(facts.platform()));
    }

    /** Stored rows have this sentence, so rewording it takes a migration. */
    public static String findingIn(Platform platform) {
        return "The buyer changed in " + platform
                + " after the invoice was issued. To reissue it, correct the buyer on the invoice.";
    }
}
