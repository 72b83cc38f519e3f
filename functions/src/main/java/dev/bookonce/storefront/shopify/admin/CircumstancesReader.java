package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Purchaser;
import dev.bookonce.ledger.snapshot.TaxedBy;
import dev.bookonce.storefront.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads who sold to whom, where and on what terms. */
record CircumstancesReader(Node data, Node order) {
    private static final String REVERSE_CHARGE = "EU_REVERSE_CHARGE_EXEMPTION_RULE";

    private record Place(Supply supply, @Nullable String postcode) {}

    Circumstances read() {
        Optional<Place> shippedTo = order.find("shippingAddress").flatMap(address -> place(address, "countryCodeV2"));
        Optional<Place> store = order.find("retailLocation")
                .or(this::pickUpLocation)
                .flatMap(location -> place(location.get("address"), "countryCode"));
        Optional<Place> place = shippedTo
                .or(() -> store)
                .or(() -> order.find("billingAddress").flatMap(address -> place(address, "countryCodeV2")));
        return new Circumstances(
                Seller.at(addressOf(data.get("shop"))),
                purchaser(),
                order.time("processedAt"),
                shippedTo.map(Place::supply).orElse(null),
                place.map(Place::supply).orElse(null),
                place.map(Place::postcode).orElse(null),
                shippedTo.isEmpty() && store.isPresent(),
                TaxedBy.PLACE_OF_SUPPLY,
                order.textOrNull("sourceName"),
                part(OptionalPart.PAYMENT_TERMS, "paymentTerms")
                        .map(CircumstancesReader::terms)
                        .orElse(null),
                order.find("merchantOfRecordApp").isPresent());
    }

    static Address addressOf(Node shop) {
        Node at = shop.get("shopAddress");
        return new Address(
                shop.text("name"),
                null,
                at.textOrNull("address1"),
                at.textOrNull("address2"),
                at.textOrNull("city"),
                at.textOrNull("provinceCode"),
                at.textOrNull("zip"),
                at.textOrNull("countryCodeV2"));
    }

    private Purchaser purchaser() {
        Optional<Node> customer = part(OptionalPart.CUSTOMER, "customer");
        Optional<Node> entity = part(OptionalPart.COMPANY, "purchasingEntity");
        Optional<Node> company = entity.flatMap(buying -> buying.find("company"));
        Optional<Node> companyTax =
                entity.flatMap(buying -> buying.find("location")).map(location -> location.get("taxSettings"));
        List<String> exemptions = companyTax.or(() -> customer).stream()
                .flatMap(owner -> owner.list("taxExemptions").stream())
                .map(exemption -> exemption.json().asString(""))
                .toList();
        Optional<String> taxId = companyTax
                .map(tax -> tax.textOrNull("taxRegistrationId"))
                .or(() -> customer.flatMap(record -> record.find("taxSettings")).map(tax -> tax.textOrNull("taxId")));
        return new Purchaser(
                customer.map(Gid::number).orElse(null),
                customer.map(CircumstancesReader::name).orElse(null),
                company.map(Gid::number).orElse(null),
                company.map(record -> record.textOrNull("name")).orElse(null),
                taxId.orElse(null),
                exemption(exemptions));
    }

    private @Nullable TaxTreatment exemption(List<String> exemptions) {
        if (exemptions.contains(REVERSE_CHARGE)) {
            return TaxTreatment.REVERSE_CHARGE;
        }
        return order.flag("taxExempt") || !exemptions.isEmpty() ? TaxTreatment.EXEMPT : null;
    }

    private Optional<Node> pickUpLocation() {
        return part(OptionalPart.PICK_UP_LOCATION, "fulfillmentOrders").stream()
                .flatMap(page -> page.list("nodes").stream())
                .filter(work -> work.find("deliveryMethod")
                        .filter(method -> method.text("methodType").equals("PICK_UP"))
                        .isPresent())
                .findFirst()
                .flatMap(work -> work.get("assignedLocation").find("location"));
    }

    /** Empty if it was not asked for, or was denied, or the order has none. */
    private Optional<Node> part(OptionalPart part, String field) {
        return data.find(part.alias).flatMap(asked -> asked.find(field));
    }

    /** Shopify's {@code displayName} would be an email address or a phone number where there is no name. */
    private static @Nullable String name(Node customer) {
        String name = Stream.of("firstName", "lastName")
                .flatMap(part -> Stream.ofNullable(customer.textOrNull(part)))
                .collect(joining(" "));
        return name.isEmpty() ? null : name;
    }

    private static Circumstances.Terms terms(Node terms) {
        return new Circumstances.Terms(
                terms.text("paymentTermsName"),
                terms.find("dueInDays").map(days -> terms.number("dueInDays")).orElse(null),
                terms.get("paymentSchedules").list("nodes").stream()
                        .findFirst()
                        .flatMap(schedule -> schedule.findTime("dueAt"))
                        .orElse(null));
    }

    private static Optional<Place> place(Node address, String countryField) {
        return Optional.ofNullable(address.textOrNull(countryField))
                .map(country ->
                        new Place(new Supply(country, address.textOrNull("provinceCode")), address.textOrNull("zip")));
    }
}
