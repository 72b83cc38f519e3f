package dev.bookonce.practice.shopify.admin;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where, by whom and on what terms an order was placed, as the Admin API shows it. */
record CheckoutNodes(OrderState order) implements Node {
    @Override
    public @Nullable Object get(String field) {
        Checkout checkout = order.origin().checkout();
        return switch (field) {
            case "processedAt" ->
                requireNonNullElse(checkout.soldAt(), order.origin().createdAt());
            case "sourceName" -> checkout.channel();
            case "merchantOfRecordApp" ->
                checkout.merchantOfRecord() ? Node.of(Map.of("id", Ids.gid("App", "1"))) : null;
            case "taxExempt" -> checkout.taxExempt();
            case "retailLocation" -> location(checkout.store());
            case "customer" -> customer(checkout.customer());
            case "purchasingEntity" ->
                checkout.company() == null ? customer(checkout.customer()) : company(checkout.company());
            case "paymentTerms" -> checkout.terms() == null ? null : terms(checkout.terms());
            case "fulfillmentOrders" ->
                Page.over(Stream.ofNullable(checkout.pickUp()).toList(), CheckoutNodes::pickUp);
            case "localizedFields" ->
                Page.over(
                        Stream.concat(
                                        checkout.taxFields().entrySet().stream()
                                                .sorted(Map.Entry.<String, String>comparingByKey()
                                                        .reversed()),
                                        Stream.ofNullable(order.contact().taxId())
                                                .map(id -> Map.entry("TAX_CREDENTIAL_ES", id)))
                                .toList(),
                        each -> Node.of(Map.of("key", each.getKey(), "value", each.getValue())));
            default -> throw Node.unknown(field);
        };
    }

    static @Nullable Node address(@Nullable Address address) {
        return address == null
                ? null
                : field -> switch (field) {
                    case "name" -> address.name();
                    case "company" -> address.company();
                    case "address1" -> address.address1();
                    case "address2" -> address.address2();
                    case "city" -> address.city();
                    case "province" -> address.province();
                    case "provinceCode" -> address.provinceCode();
                    case "zip" -> address.zip();
                    case "countryCode", "countryCodeV2" -> address.countryCode();
                    default -> throw Node.unknown(field);
                };
    }

    private static @Nullable Node location(@Nullable Address at) {
        return at == null
                ? null
                : field -> field.equals("id") ? Ids.gid("Location", Ids.derivedFrom(at.toString())) : address(at);
    }

    private static Node pickUp(Address at) {
        return Node.of(Map.of("deliveryMethod", Node.of(Map.of("methodType", "PICK_UP")), "assignedLocation", (Node)
                field -> location(at)));
    }

    private static @Nullable Node customer(@Nullable Customer customer) {
        return customer == null ? null : record("Customer", customer);
    }

    private static Node company(Customer company) {
        return field -> field.equals("__typename") ? "PurchasingCompany" : record("Company", company);
    }

    /** One record answers for a customer, a company, its location and their tax settings. */
    private static Node record(String type, Customer record) {
        List<String> names = List.of(requireNonNullElse(record.name(), "").split(" ", 2));
        return field -> switch (field) {
            case "__typename" -> type;
            case "id" -> Ids.gid(type, record.id());
            case "name" -> String.join(" ", names);
            case "firstName" -> names.get(0);
            case "lastName" -> names.size() > 1 ? names.get(1) : null;
            case "taxSettings" -> record(type, record);
            case "taxId", "taxRegistrationId" -> record.taxId();
            case "taxExemptions" -> record.exemptions();
            default -> throw Node.unknown(field);
        };
    }

    private Node terms(Checkout.Terms terms) {
        Integer days = terms.days();
        Instant dueAt = terms.dueAt() != null || days == null
                ? terms.dueAt()
                : order.origin().createdAt().plus(Duration.ofDays(days));
        return field -> switch (field) {
            case "paymentTermsName" -> terms.name();
            case "dueInDays" -> days;
            case "paymentSchedules" -> Page.over(Stream.ofNullable(dueAt).toList(), at -> Node.of(Map.of("dueAt", at)));
            default -> throw Node.unknown(field);
        };
    }
}
