package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.relay.ErpTrouble;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import tools.jackson.databind.JsonNode;

/** Tries the currency, and each account, tax and location that the settings name or leave to Odoo. */
record MappingCheck(Books books, AccountNames names, Checks checks) {
    /** @param shopCurrency empty if the feed does not tell yet */
    void run(Optional<String> shopCurrency) {
        Company company = books.company();
        checks.attempt(
                "currency", "Use a company in the shop's currency, and make it the default of the key's user.", () -> {
                    shopCurrency.ifPresent(company::requireCurrency);
                    return company.name() + " keeps its books in "
                            + company.currency().code()
                            + (shopCurrency.isPresent()
                                    ? ", as the shop does."
                                    : ". The feed does not tell the shop's currency yet, so that was not compared.");
                });
        checkAccounts();
        checkEach(
                "tax",
                "taxes",
                books.settings().taxes(),
                (key, name) -> key + " is " + books.taxes().named(name).name() + ".");
        if (books.settings().stock()) {
            checkEach(
                    "location",
                    "locations",
                    books.settings().locations(),
                    (id, name) -> id + " is " + location(name) + ".");
            checks.attempt(
                    "location", "Create a warehouse in Odoo.", () -> "Any that is not mapped is " + location("") + ".");
        }
    }

    private void checkAccounts() {
        Chart chart = books.chart();
        chart.readAll();
        for (Account account : List.of(Account.RECEIVABLE, Account.BANK)) {
            if (!chart.isMapped(account)) {
                String ending = account.equals(Account.BANK)
                        ? ", where payouts and gateways' transfers wait for the bank statement."
                        : ".";
                checks.attempt(
                        "account",
                        "Map " + account + " in accounts.",
                        () -> account + " is " + chart.title(chart.account(account)) + ending);
            }
        }
        checkEach(
                "account", "accounts", names.renamed(), (key, code) -> mapped(new Account(key), chart.withCode(code)));
        checkEach(
                "account",
                "revenueAccounts",
                names.revenueAccounts(),
                (key, code) -> "Revenue of " + key + " is " + Chart.title(chart.withCode(code)) + ".");
        Optional.ofNullable(names.chart())
                .ifPresent(standard ->
                        checks.attempt("account", "Set chart to the one that the company has, or drop it.", () -> {
                            standard.numbers().forEach(chart::withCode);
                            return "The company has all the accounts of " + Json.name(standard) + ".";
                        }));
    }

    private void checkEach(String noun, String setting, Map<String, String> mapping, BinaryOperator<String> finding) {
        mapping.forEach((key, value) -> {
            String fix = "Change \"" + key + "\" in " + setting + ", or the " + noun + " in Odoo.";
            checks.attempt(noun, fix, () -> finding.apply(key, value));
        });
    }

    /** Odoo takes an invoice only with exactly one receivable account on it. */
    private String mapped(Account key, JsonNode account) {
        boolean receivable = textIn(account, "account_type").equals("asset_receivable");
        List<Account> standsFor = Account.ALL.stream()
                .filter(each -> each.isWithin(key) && names.stated(each).equals(names.stated(key)))
                .toList();
        if (receivable ? !standsFor.equals(List.of(Account.RECEIVABLE)) : standsFor.contains(Account.RECEIVABLE)) {
            throw ErpTrouble.refused(Chart.title(account) + (receivable ? " is" : " is not")
                    + " of the type Receivable, which " + Account.RECEIVABLE + " alone must have.");
        }
        return key + " is " + Chart.title(account)
                + (Chart.meetsTheBank(key) && !account.path("reconcile").asBoolean()
                        ? ". It allows no reconciliation, so no bank statement can be matched against it."
                        : ".");
    }

    private String location(String name) {
        long id = books.transfers().place(name).location();
        return textIn(
                books.api()
                        .search("stock.location", "complete_name", where("id", "=", id))
                        .get(0),
                "complete_name");
    }
}
