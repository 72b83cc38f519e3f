package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.settings.ShopSettings;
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

    private static final String STAND_IN = "customer ";

    /** How the keys of all the shop's customers begin. Two shops may each have a customer 1. */
    static String keysOf(ShopSettings shop) {
        return OwnNames.ofOneShop(shop.platform()) + shop.domain() + " ";
    }

    static Customer walkIn(ShopSettings shop) {
        return new Customer(keysOf(shop) + "walk-in", "Walk-in customer of " + shop.domain(), Buyer.NOBODY, null);
    }

    static Customer of(ShopSettings shop, Document document) {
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
                    : new Customer(keysOf(shop) + "guest " + buyer.hash(), name, buyer, email);
        }
        // Odoo gives all of a customer's addresses one company and one tax id.
        String capacity =
                buyer.company() == null && buyer.taxId() == null ? "" : " " + Digest.of(buyer.company(), buyer.taxId());
        Customer known = withId(shop, id);
        return new Customer(known.key + capacity, requireNonNullElse(name, known.name), buyer, email);
    }

    static Customer withId(ShopSettings shop, String id) {
        return new Customer(keysOf(shop) + id, OwnNames.ofOneShop(shop.platform()) + STAND_IN + id, Buyer.NOBODY, null);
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
        return key.substring(0, key.indexOf(' ') + 1) + STAND_IN + key.substring(key.lastIndexOf(' ') + 1);
    }

    boolean isNobody() {
        return buyer.equals(Buyer.NOBODY);
    }
}
