package dev.bookonce.practice.woocommerce.orders;

import static dev.bookonce.practice.woocommerce.orders.Spelling.addMeta;
import static dev.bookonce.practice.woocommerce.orders.Spelling.number;
import static dev.bookonce.practice.woocommerce.orders.Spelling.object;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.state.OrderState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes who placed an order. What is not known is an empty text. */
final class BuyerJson {
    private static final Address NOWHERE = new Address(null, null, null, null, null, null, null, null, null);

    private BuyerJson() {}

    static void put(ObjectNode json, OrderState order) {
        Contact contact = order.contact();
        Checkout checkout = order.origin().checkout();
        Optional<Customer> account = order.buyer();
        json.put("customer_id", number(account.map(Customer::id).orElse("0")))
                .put("customer_note", text(contact.note()))
                .put("customer_ip_address", "")
                .put("customer_user_agent", "");
        json.set("billing", address(contact.billing()).put("email", text(contact.email())));
        json.set("shipping", address(contact.shipping()));
        boolean exempt = checkout.taxExempt()
                || account.filter(buyer -> !buyer.exemptions().isEmpty()).isPresent();
        addMeta(json, "is_vat_exempt", exempt ? "yes" : "no");
        order.buyersTaxId().ifPresent(id -> addMeta(json, "_billing_vat_number", id));
    }

    private static ObjectNode address(@Nullable Address given) {
        Address address = requireNonNullElse(given, NOWHERE);
        String[] names = text(address.name()).split(" ", 2);
        return object().put("first_name", names[0])
                .put("last_name", names.length > 1 ? names[1] : "")
                .put("company", text(address.company()))
                .put("address_1", text(address.address1()))
                .put("address_2", text(address.address2()))
                .put("city", text(address.city()))
                .put("state", text(address.provinceCode()))
                .put("postcode", text(address.zip()))
                .put("country", text(address.countryCode()))
                .put("phone", "");
    }

    private static String text(@Nullable String value) {
        return requireNonNullElse(value, "");
    }
}
