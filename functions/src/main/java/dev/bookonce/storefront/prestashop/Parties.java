package dev.bookonce.storefront.prestashop;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.TaxedBy;
import dev.bookonce.storefront.selfhosted.Places;
import dev.bookonce.support.Words;
import java.util.Optional;

/** Reads who sold to whom, and where. */
record Parties(Row order, PageOfOrders page, ShopFacts facts) {
    Buyer buyer() {
        return page.address(order, "id_address_invoice")
                .map(at -> Buyer.at(address(at), at.text("vat_number")))
                .orElse(Buyer.NOBODY);
    }

    /** The order's own note is the merchant's, and is not for the customer to see. */
    Details details() {
        return new Details(
                null,
                null,
                page.customerOf(order).map(customer -> customer.text("email")).orElse(null),
                shippingAddress().orElse(null));
    }

    /** @param hasGoods whether anything in the order needs shipping */
    Circumstances circumstances(boolean hasGoods) {
        return Places.circumstances(
                        facts.seller(),
                        new Purchaser(
                                order.findId("id_customer").orElse(null), null, null, null, vatId().orElse(null), null),
                        facts.configuration().times().of(order, "date_add"),
                        shippingAddress()
                                .filter(any ->
                                        hasGoods || !facts.configuration().taxesByInvoiceAddress())
                                .orElse(buyer().address()),
                        hasGoods,
                        null)
                .withTaxedBy(
                        facts.configuration().taxesByInvoiceAddress()
                                ? TaxedBy.BILLING_ADDRESS
                                : TaxedBy.PLACE_OF_SUPPLY);
    }

    /** The shop exempts a business by the address that it taxes by, which may be the only one with its VAT id. */
    private Optional<String> vatId() {
        boolean untaxed = order.amount("total_paid_tax_incl").compareTo(order.amount("total_paid_tax_excl")) == 0;
        return Optional.ofNullable(buyer().taxId())
                .or(() -> page.address(order, "id_address_delivery")
                        .filter(any -> untaxed)
                        .map(at -> at.text("vat_number")));
    }

    private Optional<Address> shippingAddress() {
        return page.address(order, "id_address_delivery").map(this::address);
    }

    private Address address(Row at) {
        String name = Words.joined(" ", at.text("firstname"), at.text("lastname"));
        String country = facts.code(Resource.COUNTRIES, at, "id_country").orElse(null);
        return new Address(
                name.isEmpty() ? null : name,
                at.text("company"),
                at.text("address1"),
                at.text("address2"),
                at.text("city"),
                facts.province(at, "id_state", country),
                at.text("postcode"),
                country);
    }
}
