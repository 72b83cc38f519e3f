package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a buyer among the contacts that the company has made itself.
 *
 * @param contacts all that {@link #terms} found
 */
record CompanysCustomers(List<Contact> contacts) {
    /** Search terms for the contacts that could be these customers. Odoo may have a VAT id stored with spaces. */
    static Stream<List<Object>> terms(List<Customer> customers) {
        List<String> emails =
                customers.stream().flatMap(each -> emailOf(each).stream()).toList();
        Stream<List<Object>> byVatId = customers.stream()
                .map(customer -> plain(customer.buyer().taxId()))
                .filter(id -> !id.isEmpty())
                .distinct()
                .map(id -> where("vat", "=ilike", String.join("%", id.split("", -1))));
        return Stream.concat(Stream.of(where("email_normalized", "in", emails)), byVatId);
    }

    /** Finds the contact by VAT id or else by email, if that leads to exactly one customer. */
    Optional<Contact> find(Customer customer) {
        String taxId = plain(customer.buyer().taxId());
        Predicate<Contact> hasTheEmail =
                contact -> emailOf(customer).equals(Optional.of(contact.text("email_normalized")));
        Predicate<Contact> hasTheId = contact -> plain(contact.text("vat")).equals(taxId);
        Predicate<Contact> couldHaveTheId =
                contact -> taxId.isEmpty() || hasTheId.test(contact) || lacksAVatId(contact);
        return Optional.of(hasTheId)
                .filter(any -> !taxId.isEmpty())
                .flatMap(this::only)
                .or(() -> only(hasTheEmail.and(couldHaveTheId)));
    }

    /** Whether the contact belongs to a business and has no VAT id. A private person is never taken for a business. */
    static boolean lacksAVatId(Contact contact) {
        return contact.text("vat").isEmpty()
                && (contact.fields().path("is_company").asBoolean() || contact.customer() != contact.id());
    }

    /** A company's people share its VAT id, and are not further customers. */
    private Optional<Contact> only(Predicate<Contact> which) {
        List<Contact> found = contacts.stream()
                .filter(contact -> contact.mark().isEmpty()
                        && contact.fields().path("active").asBoolean())
                .filter(which)
                .toList();
        return found.stream()
                .min(Comparator.comparing(contact -> contact.customer() != contact.id()))
                .filter(first -> found.stream().allMatch(other -> other.customer() == first.customer()));
    }

    private static Optional<String> emailOf(Customer customer) {
        return Optional.ofNullable(customer.email()).map(email -> email.toLowerCase(Locale.ROOT));
    }

    private static String plain(@Nullable String taxId) {
        return Words.text(taxId).toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "");
    }
}
