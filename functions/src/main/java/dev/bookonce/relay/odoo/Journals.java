package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.support.Digest;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The shop's own journals, so that its numbers leave the company's other series alone. */
final class Journals {
    private static final String MODEL = "account.journal";
    private static final String FIELDS = "name sequence_override_regex restrict_mode_hash_table";
    private static final String SALES = "sale";
    private static final int LETTERS = 26;

    /**
     * The pattern by which Odoo reads a number to make the next. The first group is the number's place in the series. A number of
     * BookOnce's ends in six digits and counts as all prefix, so a credit note that a person makes after CN-000007 is CN-000007-1,
     * and takes none of BookOnce's numbers. No part is read as a year, or Odoo would refuse a document of any other year.
     */
    private static final String NUMBERS = "^(?=.*?(\\d{0,9})$)"
            + "(?=(?P<prefix1>.*\\d{6}$|.*?(?=\\d*$)))"
            + "(?=(?:.*(?=\\D\\d{6,}$))?(?P<prefix2>\\D(?=\\d{6,}$)|))"
            + "(?:.*\\d{6}$|.*?)(?P<seq>\\d*)$";

    private static final String NUMBERS_IN_0_2_0 = "^(?P<prefix1>.*?)(?P<seq>\\d{0,9})$";

    private final OdooApi api;
    private final Company company;
    private final String shop;
    private final String prefix;
    private final List<JsonNode> found;
    private @Nullable JsonNode sales;
    private long payments;

    /** @param found what {@link #search} gave for the company */
    Journals(OdooApi api, Company company, ShopSettings shop, List<JsonNode> found) {
        this.api = api;
        this.company = company;
        this.shop = shop.domain();
        this.found = found;
        prefix = OwnNames.ofOneShop(shop.platform());
    }

    /** The shop's journals in that company, each with the company's fields. */
    static List<JsonNode> search(OdooApi api, ShopSettings shop, long company) {
        String names = OwnNames.ofOneShop(shop.platform()) + "%, " + shop.domain();
        return api.search(
                MODEL,
                FIELDS + " " + Company.AS_OWNER,
                where("name", "=like", names),
                where("company_id", "=", company));
    }

    /** The sales journal: the latest, if there are several. */
    long sales() {
        if (sales == null) {
            sales = named(prefix + "sales").reduce((earlier, later) -> later).orElseGet(() -> salesJournal(1, false));
            if (textIn(sales, "sequence_override_regex").equals(NUMBERS_IN_0_2_0)) {
                api.write(MODEL, List.of(id(sales)), Map.of("sequence_override_regex", NUMBERS));
            }
        }
        return id(sales);
    }

    long payments() {
        if (payments == 0) {
            payments = named(prefix + "payments")
                    .map(Fields::id)
                    .findFirst()
                    .orElseGet(() -> api.create(MODEL, journal(prefix + "payments", "general", "general", "P")));
        }
        return payments;
    }

    /** Leaves a journal that cannot take the next number. Documents go on in a further journal, locked by hash if this one was. */
    void leave(long journal) {
        for (int place = 2; sales() == journal; place++) {
            JsonNode next = salesJournal(
                    place,
                    requireNonNull(sales).path("restrict_mode_hash_table").asBoolean(false));
            if (id(next) > journal || api.isRehearsal()) {
                sales = next;
            }
        }
    }

    /** The shop's journals, except any that a person has renamed. */
    List<JsonNode> all() {

        return found;
    }

    private Stream<JsonNode> named(String title) {
        return all().stream().filter(journal -> textIn(journal, "name").startsWith(title));
    }

    private JsonNode salesJournal(int place, boolean locked) {
        String suffix = place == 1 ? "" : " " + place;
        NewRecord journal = journal(prefix + "sales" + suffix, SALES + suffix, SALES, "S")
                .set("sequence_override_regex", NUMBERS)
                .set("restrict_mode_hash_table", locked)
                .link("default_account_id", Stream.of(company.incomeAccount()).filter(id -> id > 0));
        long id = api.create(MODEL, journal);
        return api.stream(MODEL, FIELDS, where("id", "=", id))
                .findFirst()
                .orElseGet(() -> Json.object().put("id", id));
    }

    /** The journal is sorted last, so that Odoo does not choose it for an invoice made by hand. */
    private NewRecord journal(String title, String identity, String type, String initial) {
        String name = title + ", " + shop;
        return NewRecord.of("Journal " + name, "journal", company.id(), shop, identity)
                .set("name", name)
                .set("code", freeCode(initial))
                .set("type", type)
                .set("sequence", 1000);
    }

    /** Odoo would take digits in a journal's code for a year or a month. */
    private String freeCode(String initial) {
        Set<String> taken = api.stream(MODEL, "code", company.owns())
                .map(journal -> textIn(journal, "code"))
                .collect(toSet());
        return Stream.iterate(Digest.of(shop), Digest::of)
                .map(digest -> initial
                        + new BigInteger(digest, 16)
                                .toString(LETTERS)
                                .chars()
                                .limit(4)
                                .mapToObj(digit -> Character.toString('A' + Character.digit(digit, LETTERS)))
                                .collect(joining()))
                .filter(code -> !taken.contains(code))
                .findFirst()
                .orElseThrow();
    }
}
