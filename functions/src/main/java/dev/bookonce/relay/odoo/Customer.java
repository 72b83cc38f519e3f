package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whom an entry is booked to.
 *
 * @param key the same for all that one customer buys in one legal capacity
 * @param buyer nobody, if only their id is known
 */
record Customer(
        String key, String name, Buyer buyer, @Nullable String email) {
    static final String OWN_REFERENCES = "Shopify ";

    private static final String STAND_IN = "Shopify customer ";

    static Customer walkIn(String shop) {
        return new Customer(OWN_REFERENCES + shop + " walk-in", "Walk-in customer of " + shop, Buyer.NOBODY, null);
    }

    static Customer of(String shop, Document document) {
        Particulars sale = document.particulars();
        Buyer buyer = document.buyer().stripped();
        String id = sale.companyId() == null ? sale.customerId() : "company " + sale.companyId();
        String name = buyer.company() == null ? buyer.name() : buyer.company();
        String email = Optional.ofNullable(document.details().email())
                .map(String::strip)
                .filter(any -> !any.isEmpty())
                .orElse(null);
        if (id == null) {
            return name == null
                    ? walkIn(shop)
                    : new Customer(OWN_REFERENCES + shop + " guest " + buyer.hash(), name, buyer, email);
        }
        // Odoo gives all of a customer's addresses one company and one tax id.
        String capacity =
                buyer.company() == null && buyer.taxId() == null ? "" : " " + Digest.of(buyer.company(), buyer.taxId());
        Customer known = withId(shop, id);
        return new Customer(known.key + capacity, requireNonNullElse(name, known.name), buyer, email);
    }

    static Customer withId(String shop, String id) {
        return new Customer(OWN_REFERENCES + shop + " " + id, STAND_IN + id, Buyer.NOBODY, null);
    }

    /** Stored as the partner's {@link Contact#mark mark}, so it tells which buyer a partner was made for, even after edits. */
    String reference() {
        return isNobody() ? key : key + " / " + buyer.hash().substring(0, 12);
    }

    /** The {@link #reference} of a further contact, for a buyer who gave another email address before. */
    String referenceWithEmail() {
        return reference() + " / "
                + Digest.of(Words.text(email).toLowerCase(Locale.ROOT)).substring(0, 12);
    }

    /** The customer's name while only their id is known. */
    String standInName() {
        return STAND_IN + key.substring(key.lastIndexOf(' ') + 1);
    }

    boolean isNobody() {
        return buyer.equals(Buyer.NOBODY);
    }
}
