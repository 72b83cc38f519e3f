package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Fields.within;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.relay.ErpTrouble;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The company that is booked to: the default company of the API key's user.
 *
 * @param lineage its own id, and those of the companies that it is a branch of
 * @param country the code of the country that the company pays tax in
 * @param incomeAccount 0 if it has none; likewise {@code receivable}
 * @param lockedThrough the last day that is locked for entries; {@code salesLockedThrough} is the same for documents
 */
record Company(
        long id,
        List<Long> lineage,
        String name,
        OdooCurrency currency,
        String country,
        long defaultTax,
        long incomeAccount,
        long receivable,
        LocalDate lockedThrough,
        LocalDate salesLockedThrough) {
    /** The fields of the company that a record belongs to. */
    static final String AS_OWNER = within(
            "company_id",
            "name parent_path account_fiscal_country_id.code account_sale_tax_id income_account_id "
                    + "user_fiscalyear_lock_date user_hard_lock_date user_sale_lock_date user_tax_lock_date "
                    + within("currency_id", OdooCurrency.FIELDS));

    static Company ofTheUser(OdooApi api, Defaults defaults) {
        return api.stream("res.users", AS_OWNER, where("id", "=", api.user()))
                .findFirst()
                .map(user -> owning(user, defaults))
                .orElseThrow(() -> ErpTrouble.refused("The key's user cannot read their own company."));
    }

    /** @param record read with the fields {@link #AS_OWNER} */
    static Company owning(JsonNode record, Defaults defaults) {
        JsonNode company = record.path("company_id");
        return new Company(
                Fields.id(company),
                Pattern.compile("/")
                        .splitAsStream(textIn(company, "parent_path"))
                        .map(Long::valueOf)
                        .toList(),
                textIn(company, "name"),
                OdooCurrency.of(company.path("currency_id")),
                textIn(company.path("account_fiscal_country_id"), "code"),
                idIn(company, "account_sale_tax_id"),
                idIn(company, "income_account_id"),
                defaults.receivable(),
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
    Terms usesOrShares() {
        return anyOf(List.of(where("company_id", "=", false), uses("company_id")));
    }

    LocalDate openDay(LocalDate day) {
        return day.isAfter(lockedThrough) ? day : lockedThrough.plusDays(1);
    }

    LocalDate openDayForSales(LocalDate day) {
        return day.isAfter(salesLockedThrough) ? day : salesLockedThrough.plusDays(1);
    }

    void requireCurrency(String shopCurrency) {
        if (!currency.code().equals(shopCurrency)) {
            throw ErpTrouble.refused("The shop's books are in " + shopCurrency + ", and those of " + name + " in "
                    + currency.code() + ".");
        }
    }

    private static LocalDate latest(JsonNode company, String... locks) {
        return Stream.of(locks)
                .flatMap(lock -> Timestamps.parseDate(textIn(company, "user_" + lock)).stream())
                .max(Comparator.naturalOrder())
                .orElse(LocalDate.MIN);
    }
}
