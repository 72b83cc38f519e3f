package dev.bookonce.practice.shopify.intake;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.Customer;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads where, by whom and on what terms a file's order was placed. */
final class FiledCheckout {
    private FiledCheckout() {}

    static Checkout read(Field file, Instant createdAt) {
        var taxFields = new LinkedHashMap<String, String>();
        file.get("localized_fields")
                .list()
                .forEach(field -> taxFields.put(
                        field.get("key").code("LocalizedFieldKey"),
                        field.get("value").text()));
        return new Checkout(
                file.get("source_name").textOr("web"),
                file.get("processed_at").timeOr(createdAt),
                address(file.get("retail_location")),
                address(file.get("pickup_location")),
                customer(file.get("customer")),
                customer(file.get("company")),
                terms(file.get("payment_terms")),
                file.get("tax_exempt").isTrue(),
                taxFields,
                file.get("merchant_of_record_app_id").isPresent());
    }

    static @Nullable Address address(Field address) {
        if (!address.isPresent()) {
            return null;
        }
        return new Address(
                name(address),
                address.get("company").textOrNull(),
                address.get("address1").textOrNull(),
                address.get("address2").textOrNull(),
                address.get("city").textOrNull(),
                address.get("province").textOrNull(),
                address.get("zip").textOrNull(),
                address.get("country_code")
                        .optional()
                        .map(code -> code.code("CountryCode"))
                        .orElse(null),
                address.get("province_code").textOrNull());
    }

    private static @Nullable Customer customer(Field record) {
        if (!record.get("id").isPresent()) {
            return null;
        }
        List<String> exemptions = record.get("tax_exemptions").list().stream()
                .map(Field::text)
                .filter(Customer.REVERSE_CHARGE::equalsIgnoreCase)
                .map(any -> Customer.REVERSE_CHARGE)
                .toList();
        return new Customer(
                record.get("id").id(), name(record), record.get("tax_id").textOrNull(), exemptions);
    }

    private static Checkout.@Nullable Terms terms(Field terms) {
        if (!terms.isPresent()) {
            return null;
        }
        Optional<Field> dueAt = terms.get("payment_schedules").list().stream()
                .findFirst()
                .flatMap(schedule -> schedule.get("due_at").optional());
        return new Checkout.Terms(
                terms.get("payment_terms_name").textOr("Terms"),
                terms.get("due_in_days").optional().map(Field::count).orElse(null),
                dueAt.map(at -> at.timeOr(Instant.EPOCH)).orElse(null));
    }

    private static @Nullable String name(Field named) {
        String name = named.get("name")
                .textOr((named.get("first_name").textOr("") + " "
                                + named.get("last_name").textOr(""))
                        .strip());
        return name.isEmpty() ? null : name;
    }
}
