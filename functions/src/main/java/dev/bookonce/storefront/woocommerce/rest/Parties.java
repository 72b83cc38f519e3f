package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.TaxedBy;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.selfhosted.Places;
import dev.bookonce.support.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads who sold to whom, and where. */
record Parties(Node order) {
    private static final Set<String> PICKED_UP = Set.of("local_pickup", "pickup_location");

    Buyer buyer() {
        return Buyer.at(address("billing"), new Plugins(Meta.of(order)).vatId());
    }

    Details details() {
        return new Details(
                Texts.of(order, "customer_note"),
                null,
                order.get("billing").textOrNull("email"),
                shippingAddress().filter(any -> !isPickedUp()).orElse(null));
    }

    /** @param hasGoods whether anything in the order needs shipping */
    Circumstances circumstances(Seller seller, boolean hasGoods) {
        String channel = Texts.of(order, "created_via");
        boolean overTheCounter = "pos-rest-api".equals(channel) || isPickedUp();
        // A block checkout fills in a shipping address even where nothing is shipped.
        Address place = shippingAddress()
                .filter(address -> hasGoods && address.country() != null)
                .orElse(address("billing"));
        TaxTreatment exemption =
                Meta.of(order).text("is_vat_exempt").filter("yes"::equals).isPresent() ? TaxTreatment.EXEMPT : null;
        return Places.circumstances(
                        seller,
                        new Purchaser(
                                Texts.findId(order, "customer_id").orElse(null),
                                null,
                                null,
                                null,
                                buyer().taxId(),
                                exemption),
                        Texts.time(order, "created"),
                        overTheCounter ? null : place,
                        hasGoods,
                        channel)
                .withTaxedBy(taxedBy(overTheCounter ? seller.address() : place, seller));
    }

    /** The code of a rate begins with its country and any state, so the order tells which address the shop went by. */
    private TaxedBy taxedBy(Address place, Seller seller) {
        var addresses =
                new EnumMap<>(Map.of(TaxedBy.PLACE_OF_SUPPLY, place, TaxedBy.BILLING_ADDRESS, address("billing")));
        // Elsewhere the rate itself tells that, and is compared with seller.oss.
        if (Supply.taxesByProvince(seller.country())) {
            addresses.put(TaxedBy.SELLERS_ADDRESS, seller.address());
        }
        return firstCharged(addresses, at -> at.country() + "-" + at.province() + "-")
                .or(() -> firstCharged(addresses, at -> at.country() + "-"))
                .orElse(TaxedBy.PLACE_OF_SUPPLY);
    }

    private Optional<TaxedBy> firstCharged(Map<TaxedBy, Address> addresses, Function<Address, String> codeOf) {
        return addresses.entrySet().stream()
                .filter(each -> order.list("tax_lines").stream()
                        .anyMatch(tax ->
                                Words.text(Texts.of(tax, "rate_code")).startsWith(codeOf.apply(each.getValue()))))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private boolean isPickedUp() {
        List<Node> deliveries = order.list("shipping_lines");
        return !deliveries.isEmpty()
                && deliveries.stream().allMatch(line -> PICKED_UP.contains(Words.text(Texts.of(line, "method_id"))));
    }

    private Optional<Address> shippingAddress() {
        return Optional.of(address("shipping"))
                .filter(address -> address.address1() != null || address.country() != null);
    }

    private Address address(String field) {
        Node at = order.get(field);
        String name = Words.joined(" ", Texts.of(at, "first_name"), Texts.of(at, "last_name"));
        String country = Texts.of(at, "country");
        return new Address(
                name.isEmpty() ? null : name,
                Texts.of(at, "company"),
                Texts.of(at, "address_1"),
                Texts.of(at, "address_2"),
                Texts.of(at, "city"),
                Places.province(Texts.of(at, "state"), country),
                Texts.of(at, "postcode"),
                country);
    }
}
