package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.Details;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import java.util.ArrayList;

/** A document's details follow the platform, except those that a person has edited and those that the platform hides. */
public final class DetailsSync {
    private DetailsSync() {}

    public static Ruling rule(OrderFacts facts) {
        if (facts.booked().erasure() != Erasure.NONE) {
            return Ruling.NONE;
        }
        var drafts = new ArrayList<Draft>();
        for (Issued document : facts.booked().documents()) {
            Details wanted = facts.order().detailsOr(document.details()).taking(document.edited(), document.details());
            if (!wanted.hash().equals(document.details().hash())) {
                drafts.add(new Draft.NewDetails(document.number(), wanted, document.edited()));
            }
        }
        return Ruling.book(drafts);
    }
}
