package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.relay.ErpTrouble;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tries the currency, and each account, tax and location that the settings name or leave to Odoo. */
record MappingCheck(Books books, AccountNames names, Checks checks) {
    /** @param shopCurrency empty if the feed does not tell yet */
    void run(Optional<String> shopCurrency) {
        Company company = books.company();
        checks.attempt(
                "currency", "Use a company in the shop's currency, and make it the default of the key's user.", () -> {
                    shopCurrency.ifPresent(company::requireCurrency);
                    return company.name() + " keeps its books in " + company.currency()
                            + (shopCurrency.isPresent()
                                    ? ", as the shop does."
                                    : ". The feed does not tell the shop's currency yet, so that was not compared.");
                });
        checkAccounts();
        books.settings()
                .taxes()
                .forEach((key, name) -> checks.attempt(
                        "tax",
                        "Change \"" + key + "\" in taxes, or the tax in Odoo.",
                        () -> key + " is " + books.taxes().named(name).name() + "."));
        if (books.settings().stock()) {
            books.settings()
                    .locations()
                    .forEach((id, name) -> checks.attempt(
                            "location",
                            "Change \"" + id + "\" in locations, or the location in Odoo.",
                            () -> id + " is " + location(name) + "."));
            checks.attempt(
                    "location", "Create a warehouse in Odoo.", () -> "Any that is not mapped is " + location("") + ".");
        }
    }

    private void checkAccounts() {
        Chart chart = books.chart();
        chart.readAll();
        Stream.of(Account.RECEIVABLE, Account.BANK)
                .filter(account -> !chart.isMapped(account))
                .forEach(account -> checks.attempt(
                        "account",
                        "Map " + account + " in accounts.",
                        () -> account + " is " + chart.title(chart.account(account))
                                + (account.equals(Account.BANK)
                                        ? ", where payouts wait for the bank statement."
                                        : ".")));
        names.renamed()
                .forEach((key, code) -> checks.attempt(
                        "account",
                        "Change \"" + key + "\" in accounts, or the account in Odoo.",
                        () -> mapped(new Account(key), chart.withCode(code))));
        names.revenueAccounts()
                .forEach((key, code) -> checks.attempt(
                        "account",
                        "Change \"" + key + "\" in revenueAccounts, or the account in Odoo.",
                        () -> "Revenue of " + key + " is " + Chart.title(chart.withCode(code)) + "."));
        Optional.ofNullable(names.chart())
                .ifPresent(standard ->
                        checks.attempt("account", "Set chart to the one that the company has, or drop it.", () -> {
                            standard.numbers().forEach(chart::withCode);
                            return "The company has all the accounts of " + Json.name(standard) + ".";
                        }));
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
