package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.anyOf;
import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.relay.ErpTrouble;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The company that is booked to: the default company of the API key's user.
 *
 * @param country the code of the country that the company pays tax in
 * @param incomeAccount 0 if it has none
 * @param countries the id of each country that Odoo knows, by its code
 * @param lockedThrough the last day that is locked for entries; {@code salesLockedThrough} is the same for documents
 */
record Company(
        long id,
        String name,
        String currency,
        String country,
        long defaultTax,
        long incomeAccount,
        Map<String, Long> countries,
        LocalDate lockedThrough,
        LocalDate salesLockedThrough) {
    static Company read(OdooApi api) {
        long id = idIn(only(api.search("res.users", "company_id", where("id", "=", api.user()))), "company_id");
        JsonNode company = only(api.search(
                "res.company",
                "name currency_id account_fiscal_country_id account_sale_tax_id income_account_id user_fiscalyear_lock_date user_hard_lock_date user_sale_lock_date user_tax_lock_date",
                where("id", "=", id)));
        Map<String, Long> countries =
                api.stream("res.country", "code").collect(toMap(country -> textIn(country, "code"), OdooApi::id));
        String country = countries.keySet().stream()
                .filter(code -> Objects.equals(countries.get(code), idIn(company, "account_fiscal_country_id")))
                .collect(joining());
        return new Company(
                id,
                textIn(company, "name"),
                company.at("/currency_id/1").asString(""),
                country,
                idIn(company, "account_sale_tax_id"),
                idIn(company, "income_account_id"),
                countries,
                latest(company, "fiscalyear_lock_date", "hard_lock_date"),
                latest(company, "fiscalyear_lock_date", "hard_lock_date", "sale_lock_date", "tax_lock_date"));
    }

    /** A search term for the company's own records. */
    List<Object> owns() {
        return where("company_id", "=", id);
    }

    /** A search term for the records that the company may use. A branch may use its parent's. */
    List<Object> uses(String field) {
        return where(field, "parent_of", List.of(id));
    }

    /** A search term for the records that the company may use, or that all companies share. */
    OdooApi.Terms usesOrShares() {
        return anyOf(List.of(where("company_id", "=", false), uses("company_id")));
    }

    LocalDate openDay(LocalDate day) {
        return day.isAfter(lockedThrough) ? day : lockedThrough.plusDays(1);
    }

    LocalDate openDayForSales(LocalDate day) {
        return day.isAfter(salesLockedThrough) ? day : salesLockedThrough.plusDays(1);
    }

    void requireCurrency(String shopCurrency) {
        if (!currency.equals(shopCurrency)) {
            throw ErpTrouble.refused(
                    "The shop's books are in " + shopCurrency + ", and those of " + name + " in " + currency + ".");
        }
    }

    private static JsonNode only(List<JsonNode> found) {
        return found.stream()
                .findFirst()
                .orElseThrow(() -> ErpTrouble.refused("The key's user cannot read their own company."));
    }

    private static LocalDate latest(JsonNode company, String... locks) {
        return Stream.of(locks)
                .flatMap(lock -> Timestamps.parseDate(textIn(company, "user_" + lock)).stream())
                .max(Comparator.naturalOrder())
                .orElse(LocalDate.MIN);
    }
}
