package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.ledger.value.Buyer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The buyer on an issued document never follows Shopify. A change there is for an accountant to judge. */
final class BuyerChange {
    private BuyerChange() {}

    static @Nullable String baseline(Books books) {
        Booked booked = books.booked();
        if (booked.erasure() != Erasure.NONE) {
            return null;
        }
        return booked.documents().isEmpty()
                ? books.order().buyer().hash()
                : booked.basis().buyerHash();
    }

    static Optional<String> finding(Books books) {
        String baseline = baseline(books);
        Buyer now = books.order().buyer();
        return baseline == null
                        || baseline.equals(now.hash())
                        || now.equals(books.booked().buyer())
                ? Optional.empty()
                : Optional.of(
                        "The buyer changed in Shopify after the invoice was issued. To reissue it, correct the buyer on the invoice.");
    }
}
