package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds Odoo's partner for each customer: the company's own, or else one of BookOnce's, which is created if it is missing. A
 * further postal or email address is a contact below the first.
 */
final class Partners {
    /** @param customer the partner that the receivable is kept under */
    record Partner(long address, long customer) {
        static Partner of(Contact contact) {
            return new Partner(contact.id(), contact.customer());
        }
    }

    /** @param email that of a contact which was made for this buyer; null for any other, which is used as it is */
    private record Known(Partner partner, @Nullable String email) {
        static Known of(Contact contact, Customer customer) {
            boolean madeForThem = contact.mark().equals(customer.reference()) && !contact.hasItsMarkInPrint();
            return new Known(Partner.of(contact), madeForThem ? contact.text("email") : null);
        }
    }

    private final OdooApi api;
    private final Company company;
    private final Map<String, Known> byReference = new HashMap<>();
    private final Map<Long, Contact> seen = new HashMap<>();
    private final Map<String, Long> countries = new HashMap<>();

    Partners(OdooApi api, Company company) {
        this.api = api;
        this.company = company;
    }

    Partner of(Customer customer) {
        return requireNonNull(byReference.get(
                        hasAnotherEmail(customer) ? customer.referenceWithEmail() : customer.reference()))
                .partner();
    }

    void findOrCreate(List<Customer> wanted) {
        if (!unknown(wanted).isEmpty()) {
            find(unknown(wanted));
        }
        if (!unknown(wanted).isEmpty()) {
            create(unknown(wanted));
        }
        addEmails(distinct(
                wanted.stream()
                        .filter(each -> hasAnotherEmail(each) && !byReference.containsKey(each.referenceWithEmail()))
                        .toList(),
                Customer::referenceWithEmail));
    }

    /** Contacts made by version 0.2.0 lack an email address and have their mark where Odoo prints it. This mends both. */
    void makeFitToSend(Map<Long, Customer> addressees) {
        if (addressees.keySet().stream().allMatch(this::isKnownToBeFit)) {
            return;
        }
        List<Contact> contacts = search(
                anyOf(List.of(where("id", "in", addressees.keySet()), where("child_ids", "in", addressees.keySet()))),
                where("ref", "=like", Contact.MARKS_IN_PRINT + "%"));
        for (Contact contact :
                contacts.stream().filter(Contact::hasItsMarkInPrint).toList()) {
            Map<String, Object> values = contact.marked(contact.mark());
            Optional.ofNullable(addressees.get(contact.id()))
                    .map(Customer::email)
                    .filter(any -> contact.text("email").isEmpty())
                    .ifPresent(email -> values.put("email", email));
            api.write(Contact.MODEL, List.of(contact.id()), values);
        }
    }

    private boolean isKnownToBeFit(long id) {
        Contact contact = seen.get(id);
        if (contact == null || contact.hasItsMarkInPrint()) {
            return false;
        }
        long parent = Fields.idIn(contact.fields(), "parent_id");
        return parent == 0 || (seen.containsKey(parent) && !seen.get(parent).hasItsMarkInPrint());
    }

    /** A renamed contact of BookOnce's is missed here, and {@link #create} finds it by its external id. */
    private void find(List<Customer> customers) {
        Object ours =
                allOf(where("name", "in", customers.stream().map(Customer::name).toList()), Contact.ours(""));
        List<Contact> contacts = search(
                anyOf(Stream.concat(Stream.of(ours), CompanysCustomers.terms(customers))
                        .toList()),
                company.usesOrShares());
        var companys = new CompanysCustomers(contacts);
        for (Customer customer : customers) {
            Optional<Contact> theirs = companys.find(customer);
            String taxId = customer.buyer().taxId();
            if (taxId != null && theirs.filter(CompanysCustomers::lacksAVatId).isPresent()) {
                api.write(Contact.MODEL, List.of(theirs.orElseThrow().customer()), Map.of("vat", taxId));
            }
            theirs.or(() -> contacts.stream()
                            .filter(contact -> contact.mark().equals(customer.reference()))
                            .findFirst())
                    .ifPresent(contact -> byReference.put(customer.reference(), Known.of(contact, customer)));
            contacts.stream()
                    .filter(contact -> contact.mark().equals(customer.referenceWithEmail()))
                    .findFirst()
                    .ifPresent(contact -> byReference.put(contact.mark(), new Known(Partner.of(contact), null)));
        }
    }

    /** When a person merges two contacts, the external id leads to the remaining contact, which is used as it is. */
    private void create(List<Customer> missing) {
        List<Customer> firsts = distinct(missing, Customer::key);
        List<Contact> stored = load(firsts.stream()
                .map(first -> partner(first, first.key())
                        .set("is_company", first.buyer().company() != null)
                        .set("vat", first.buyer().taxId()))
                .toList());
        Map<String, Contact> byKey = IntStream.range(0, firsts.size())
                .boxed()
                .collect(toMap(place -> firsts.get(place).key(), stored::get));
        var named = new HashSet<Long>();
        var addresses = new LinkedHashMap<Customer, NewRecord>();
        for (Customer customer : missing) {
            Contact first = requireNonNull(byKey.get(customer.key()));
            byReference.put(customer.reference(), Known.of(first, customer));
            if (!customer.isNobody() && isUntouchedStandIn(first, customer) && named.add(first.id())) {
                Map<String, Object> values = first.marked(customer.reference());
                values.putAll(fields(customer));
                values.put("country_id", requireNonNullElse(countryOf(customer), false));
                api.write(Contact.MODEL, List.of(first.id()), values);
                byReference.put(customer.reference(), new Known(Partner.of(first), Words.text(customer.email())));
            } else if (hasAnotherAddress(first, customer)) {
                addresses.put(
                        customer,
                        partner(customer, customer.reference())
                                .set("type", "invoice")
                                .link("parent_id", first.id()));
            }
        }
        Iterator<Contact> added = load(List.copyOf(addresses.values())).iterator();
        addresses.keySet().forEach(customer -> byReference.put(customer.reference(), Known.of(added.next(), customer)));
    }

    private boolean hasAnotherEmail(Customer customer) {
        String known = requireNonNull(byReference.get(customer.reference())).email();
        return known != null && customer.email() != null && !known.equalsIgnoreCase(customer.email());
    }

    /** Odoo mails an invoice to its contact. A further contact takes each order's address there, and overwrites nothing. */
    private void addEmails(List<Customer> customers) {
        Iterator<Contact> added = load(customers.stream()
                        .map(customer -> partner(customer, customer.referenceWithEmail())
                                .set("comment", Contact.note(customer.referenceWithEmail()))
                                .set("type", "invoice")
                                .link(
                                        "parent_id",
                                        requireNonNull(byReference.get(customer.reference()))
                                                .partner()
                                                .customer()))
                        .toList())
                .iterator();
        customers.forEach(
                customer -> byReference.put(customer.referenceWithEmail(), new Known(Partner.of(added.next()), null)));
    }

    private static boolean hasAnotherAddress(Contact contact, Customer customer) {
        return !customer.isNobody()
                && !contact.mark().equals(customer.reference())
                && (contact.mark() + " / ").startsWith(customer.key() + " / ");
    }

    /** A deposit can come before any document has named its customer. */
    private static boolean isUntouchedStandIn(Contact contact, Customer customer) {
        return contact.mark().equals(customer.key())
                && customer.standInName().equals(contact.text("name"))
                && Stream.of("street", "street2", "zip", "city", "country_id", "email")
                        .allMatch(field -> contact.fields().path(field).isBoolean()
                                || contact.fields().path(field).asString("-").isEmpty());
    }

    private List<Contact> load(List<NewRecord> records) {
        List<Long> ids = api.create(Contact.MODEL, records);
        Map<Long, Contact> stored = ids.isEmpty()
                ? Map.of()
                : search(where("id", "in", ids)).stream().collect(toMap(Contact::id, contact -> contact));
        return ids.stream()
                .map(id -> stored.getOrDefault(id, new Contact(Json.object().put("id", id))))
                .toList();
    }

    private NewRecord partner(Customer customer, String identity) {
        var partner = NewRecord.of("Customer " + customer.name(), "partner", identity)
                .set("comment", Contact.note(customer.reference()));
        fields(customer).forEach(partner::set);
        return partner.link("country_id", countryOf(customer));
    }

    private static Map<String, String> fields(Customer customer) {
        Buyer buyer = customer.buyer();
        return new TreeMap<>(Map.of(
                "name", customer.name(),
                "email", Words.text(customer.email()),
                "street", Words.text(buyer.address1()),
                "street2", Words.text(buyer.address2()),
                "zip", Words.text(buyer.zip()),
                "city", Words.joined(", ", buyer.city(), buyer.province())));
    }

    private @Nullable Long countryOf(Customer customer) {
        if (countries.isEmpty()) {
            api.stream("res.country", "code")
                    .forEach(country -> countries.put(Fields.textIn(country, "code"), Fields.id(country)));
        }
        return countries.get(Words.text(customer.buyer().country()));
    }

    private List<Contact> search(Object... terms) {
        List<Contact> contacts = api.stream(Contact.MODEL, Contact.FIELDS, terms)
                .map(Contact::new)
                .toList();
        contacts.forEach(contact -> seen.put(contact.id(), contact));
        return contacts;
    }

    private List<Customer> unknown(List<Customer> wanted) {
        return distinct(
                wanted.stream()
                        .filter(each -> !byReference.containsKey(each.reference()))
                        .toList(),
                Customer::reference);
    }

    private static List<Customer> distinct(List<Customer> customers, Function<Customer, String> by) {
        return List.copyOf(customers.stream()
                .collect(toMap(by, customer -> customer, (first, again) -> first, LinkedHashMap::new))
                .values());
    }
}
