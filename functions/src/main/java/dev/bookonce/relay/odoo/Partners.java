package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's partner for each customer, and creates those that are missing. A further address is a contact below the first. */
final class Partners {
    private static final String MODEL = "res.partner";

    /** @param customer the one that the receivable is kept under */
    record Partner(long address, long customer) {}

    private final OdooApi api;
    private final Map<String, Partner> byReference = new HashMap<>();
    private final Map<String, Long> countries = new HashMap<>();

    Partners(OdooApi api) {
        this.api = api;
    }

    Partner of(Customer customer) {
        return requireNonNull(byReference.get(customer.reference()));
    }

    void findOrCreate(List<Customer> wanted) {
        if (unknown(wanted).isEmpty()) {
            return;
        }
        api.search(
                        MODEL,
                        "ref commercial_partner_id",
                        where(
                                "ref",
                                "in",
                                unknown(wanted).stream()
                                        .map(Customer::reference)
                                        .toList()))
                .forEach(found -> byReference.putIfAbsent(
                        textIn(found, "ref"),
                        new Partner(found.path("id").asLong(), idIn(found, "commercial_partner_id"))));
        List<Customer> missing = unknown(wanted);
        if (missing.isEmpty()) {
            return;
        }
        List<Customer> firsts = distinct(missing, Customer::key);
        List<Long> ids = api.create(
                MODEL,
                firsts.stream()
                        .map(first -> partner(first, first.key())
                                .set("is_company", first.buyer().company() != null)
                                .set("vat", first.buyer().taxId()))
                        .toList());
        Map<Long, JsonNode> stored =
                api.search(MODEL, "ref name street street2 zip city country_id", where("id", "in", ids)).stream()
                        .collect(toMap(
                                found -> found.path("id").asLong(), found -> found, (one, same) -> one, HashMap::new));
        var parents = new LinkedHashMap<Customer, Long>();
        for (Customer customer : missing) {
            long id = ids.get(firsts.stream().map(Customer::key).toList().indexOf(customer.key()));
            JsonNode found = stored.get(id);
            if (found != null && !customer.isNobody() && isUntouchedStandIn(found, customer)) {
                api.write(MODEL, List.of(id), withCountry(customer));
                stored.put(id, Json.object().put("ref", customer.reference()));
            } else if (found != null
                    && !customer.isNobody()
                    && !textIn(found, "ref").equals(customer.reference())) {
                parents.put(customer, id);
                continue;
            }
            byReference.put(customer.reference(), new Partner(id, id));
        }
        addAddresses(parents);
    }

    private void addAddresses(Map<Customer, Long> parents) {

        Iterator<Long> ids = api.create(
                        MODEL,
                        parents.entrySet().stream()
                                .map(each -> partner(
                                                each.getKey(), each.getKey().reference())
                                        .set("type", "invoice")
                                        .link("parent_id", each.getValue()))
                                .toList())
                .iterator();
        parents.forEach((customer, parent) -> byReference.put(customer.reference(), new Partner(ids.next(), parent)));
    }

    /** A deposit can come before any document has named its customer. */
    private static boolean isUntouchedStandIn(JsonNode partner, Customer customer) {
        return textIn(partner, "ref").equals(customer.key())
                && customer.standInName().equals(textIn(partner, "name"))
                && Stream.of("street", "street2", "zip", "city", "country_id")
                        .allMatch(field -> partner.path(field).isBoolean());
    }

    private NewRecord partner(Customer customer, String identity) {
        var partner = NewRecord.of("Customer " + customer.name(), "partner", identity);
        fields(customer).forEach(partner::set);
        return partner.link("country_id", country(customer.buyer().country()));
    }

    private Map<String, Object> withCountry(Customer customer) {
        var fields = new HashMap<String, Object>(fields(customer));
        fields.put("country_id", requireNonNullElse(country(customer.buyer().country()), false));
        return fields;
    }

    private static Map<String, String> fields(Customer customer) {
        Buyer buyer = customer.buyer();
        return new TreeMap<>(Map.of(
                "ref",
                customer.reference(),
                "name",
                customer.name(),
                "street",
                Words.text(buyer.address1()),
                "street2",
                Words.text(buyer.address2()),
                "zip",
                Words.text(buyer.zip()),
                "city",
                Words.joined(", ", buyer.city(), buyer.province())));
    }

    private @Nullable Long country(@Nullable String code) {
        if (code != null && countries.isEmpty()) {
            api.search("res.country", "code")
                    .forEach(country -> countries.put(
                            textIn(country, "code"), country.path("id").asLong()));
        }
        return countries.get(code);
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
