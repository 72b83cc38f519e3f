package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.ledger.value.Buyer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The buyer on an issued document never follows Shopify. A change there is for an accountant to judge. */
final class BuyerChange {
    private BuyerChange() {}

    /** Null until Shopify has shown the whole buyer: one that was hidden and comes into view has not changed. */
    static @Nullable String baseline(Books books) {
        Booked booked = books.booked();
        if (booked.erasure() != Erasure.NONE) {
            return null;
        }
        String fixed = booked.documents().isEmpty() ? null : booked.basis().buyerHash();
        return fixed == null && books.order().showsWholeBuyer()
                ? books.order().buyer().hash()
                : fixed;
    }

    static Optional<String> finding(Books books) {
        String baseline = baseline(books);
        Buyer now = books.order().buyer();
        return baseline == null
                        || !books.order().showsWholeBuyer()
                        || baseline.equals(now.hash())
                        || now.equals(books.booked().buyer())
                ? Optional.empty()
                : Optional.of(
                        "The buyer changed in Shopify after the invoice was issued. To reissue it, correct the buyer on the invoice.");
    }
}
