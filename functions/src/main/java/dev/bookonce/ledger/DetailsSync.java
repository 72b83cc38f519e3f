package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.ledger.book.Issued;
import dev.bookonce.ledger.value.Details;
import java.util.ArrayList;
import java.util.List;

/** A document's details follow Shopify, except those that a person has edited and those that Shopify hides. */
final class DetailsSync {
    private DetailsSync() {}

    static List<Draft> missing(Books books) {
        if (books.booked().erasure() != Erasure.NONE) {
            return List.of();
        }
        var drafts = new ArrayList<Draft>();
        for (Issued document : books.booked().documents()) {
            Details wanted = books.order().detailsOr(document.details()).taking(document.edited(), document.details());
            if (!wanted.hash().equals(document.details().hash())) {
                drafts.add(new Draft.NewDetails(document.number(), wanted, document.edited()));
            }
        }
        return drafts;
    }
}
