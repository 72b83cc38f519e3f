package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tries all that booking in Odoo needs, and names the fix for whatever fails. It changes nothing. */
final class OdooCheck {
    private static final Map<String, String> RIGHTS = new TreeMap<>(Map.of(
            "account.move",
            "Invoicing: Administrator",
            "account.account",
            "Invoicing: Administrator",
            "account.tax",
            "Invoicing: Administrator",
            "account.journal",
            "Invoicing: Administrator",
            "res.currency",
            "Invoicing: Administrator",
            "res.partner",
            "Contact: Creation",
            "product.product",
            "Products: Create"));
    /** Whoever may invoice may also create a transfer, though not complete it. Only a user of Inventory may read these. */
    private static final String OF_INVENTORY = "stock.warehouse.orderpoint";

    private final OdooApi api;
    private final ShopSettings shop;
    private final Destination.Odoo settings;
    private final List<Check> checks = new ArrayList<>();

    OdooCheck(OdooApi api, ShopSettings shop, Destination.Odoo settings) {
        this.api = api;
        this.shop = shop;
        this.settings = settings;
    }

    /** @param shopCurrency empty if the feed does not tell yet */
    CheckReport run(Optional<String> shopCurrency) {
        try {
            if (connects() && hasModules() && hasRights()) {
                checkBooks(Company.read(api), shopCurrency);
            }
        } catch (ErpTrouble trouble) {
            checks.add(Check.failed("odoo", trouble.inWords(), "Mend that, and check again."));
        }
        return new CheckReport(checks.stream().allMatch(Check::ok), checks);
    }

    private boolean connects() {
        try {
            api.user();
            checks.add(Check.passed(
                    "address",
                    "Odoo answers at " + settings.url() + ", with the database " + settings.database() + "."));
            return add(Check.passed("key", "Odoo accepts it."));
        } catch (ErpTrouble trouble) {
            return add(
                    trouble.kind() == ErpTrouble.Kind.SHUT_OUT
                            ? Check.failed(
                                    "key",
                                    trouble.inWords(),
                                    "In Odoo, open My Preferences, Security, and add an API key.")
                            : Check.failed(
                                    "address",
                                    trouble.inWords(),
                                    "Check url and database. It must be Odoo 19 or later, on a plan that has the API, and reachable from the internet."));
        }
    }

    private boolean hasModules() {
        if (!has(Move.MODEL)) {
            return add(Check.failed("modules", "Odoo has no invoicing.", "Install its app Invoicing."));
        }
        return add(
                settings.stock() && !has(Transfer.MODEL)
                        ? Check.failed(
                                "modules",
                                "Odoo keeps no stock.",
                                "Install its app Inventory, or set \"stock\": false for this destination.")
                        : Check.passed(
                                "modules",
                                settings.stock()
                                        ? "Invoicing and Inventory are installed."
                                        : "Invoicing is installed, and no stock is sent."));
    }

    private boolean has(String model) {
        try {
            may("read", model);
            return true;
        } catch (ErpTrouble trouble) {
            if (trouble.kind() != ErpTrouble.Kind.REFUSED) {
                throw trouble;
            }
            return false;
        }
    }

    private boolean hasRights() {
        var lacking = new LinkedHashSet<>(RIGHTS.keySet().stream()
                .filter(model -> !may("create", model))
                .map(RIGHTS::get)
                .toList());
        if (settings.stock() && !may("read", OF_INVENTORY)) {
            lacking.add("Inventory: User");
        }
        return add(
                lacking.isEmpty()
                        ? Check.passed("rights", "The key's user has all that are needed.")
                        : Check.failed(
                                "rights",
                                "The key's user lacks some.",
                                "In Odoo's settings, give that user " + String.join("; ", lacking) + "."));
    }

    private boolean may(String operation, String model) {
        return api.ask(model, "has_access", Map.of("operation", operation)).asBoolean();
    }

    private void checkBooks(Company company, Optional<String> shopCurrency) {
        var chart = new Chart(api, company, shop);
        var taxes = new Taxes(api, company, chart, settings.taxes());
        var transfers = new Transfers(api, company, settings.locations());
        attempt("currency", "Use a company in the shop's currency, and make it the default of the key's user.", () -> {
            shopCurrency.ifPresent(company::requireCurrency);
            return company.name() + " keeps its books in " + company.currency()
                    + (shopCurrency.isPresent()
                            ? ", as the shop does."
                            : ". The feed does not tell the shop's currency yet, so that was not compared.");
        });
        Stream.of(Account.RECEIVABLE, Account.BANK)
                .filter(account -> shop.accounts().stated(account).isEmpty())
                .forEach(account -> attempt(
                        "account",
                        "Map " + account + " in accounts.",
                        () -> account + " is "
                                + chart.companysOwn(account)
                                        .map(id -> title(account(id)))
                                        .orElse("to be created")
                                + "."));
        shop.accounts()
                .renamed()
                .forEach((key, code) -> attempt(
                        "account",
                        "Change \"" + key + "\" in accounts, or the account in Odoo.",
                        () -> mapped(new Account(key), account(chart.withCode(code)))));
        shop.accounts()
                .revenueAccounts()
                .forEach((key, code) -> attempt(
                        "account",
                        "Change \"" + key + "\" in revenueAccounts, or the account in Odoo.",
                        () -> "Revenue of " + key + " is " + title(account(chart.withCode(code))) + "."));
        Optional.ofNullable(shop.accounts().chart())
                .ifPresent(standard ->
                        attempt("account", "Set chart to the one that the company has, or drop it.", () -> {
                            standard.numbers().forEach(chart::withCode);
                            return "The company has all the accounts of " + Json.name(standard) + ".";
                        }));
        settings.taxes()
                .forEach((key, name) -> attempt(
                        "tax",
                        "Change \"" + key + "\" in taxes, or the tax in Odoo.",
                        () -> key + " is "
                                + taxes.read(taxes.named(name), DocumentKind.INVOICE)
                                        .name() + "."));
        if (settings.stock()) {
            settings.locations()
                    .forEach((id, name) -> attempt(
                            "location",
                            "Change \"" + id + "\" in locations, or the location in Odoo.",
                            () -> id + " is " + location(transfers.place(name)) + "."));
            attempt(
                    "location",
                    "Create a warehouse in Odoo.",
                    () -> "Any that is not mapped is " + location(transfers.place("")) + ".");
        }
        listCreated(company);
    }

    /** Odoo takes an invoice only with exactly one receivable account on it. */
    private String mapped(Account key, JsonNode account) {
        boolean receivable = textIn(account, "account_type").equals("asset_receivable");
        List<Account> standsFor = Account.ALL.stream()
                .filter(each -> each.isWithin(key)
                        && shop.accounts().stated(each).equals(shop.accounts().stated(key)))
                .toList();
        if (receivable ? !standsFor.equals(List.of(Account.RECEIVABLE)) : standsFor.contains(Account.RECEIVABLE)) {
            throw ErpTrouble.refused(title(account) + (receivable ? " is" : " is not")
                    + " of the type Receivable, which " + Account.RECEIVABLE + " alone must have.");
        }
        return key + " is " + title(account) + ".";
    }

    private void listCreated(Company company) {
        List<Object> ofCompany = where("company_id", "=", company.id());
        Stream.of(
                        names(
                                "Journal",
                                api.search(
                                        "account.journal",
                                        "name",
                                        where("name", "=like", "Shopify %, " + shop.domain()),
                                        ofCompany)),
                        names(
                                "Account",
                                api.search(
                                        "account.account",
                                        "code name",
                                        where("code", "=like", Chart.OWN_CODES + "%"),
                                        where("company_ids", "in", List.of(company.id())))),
                        names(
                                "Tax",
                                api.search(
                                        "account.tax",
                                        "name",
                                        where("name", "=like", Taxes.OWN_NAMES + "%"),
                                        ofCompany)),
                        counted(
                                api.count("product.product", where("description", "ilike", Products.OWN_DESCRIPTION)),
                                "product",
                                "with the note \"" + Products.OWN_DESCRIPTION + "\""),
                        counted(
                                api.count(
                                        "res.partner",
                                        where("ref", "=like", Customer.OWN_REFERENCES + shop.domain() + " %")),
                                "contact",
                                "whose reference begins \"" + Customer.OWN_REFERENCES + shop.domain() + "\""))
                .flatMap(lines -> lines)
                .forEach(line -> checks.add(Check.passed("created", line)));
    }

    private static Stream<String> names(String kind, List<JsonNode> records) {
        return records.stream().map(record -> kind + " " + title(record));
    }

    private static Stream<String> counted(long count, String noun, String which) {
        return count == 0 ? Stream.empty() : Stream.of(Words.count(count, noun) + " " + which);
    }

    private static String title(JsonNode record) {
        return Words.joined(" ", textIn(record, "code"), textIn(record, "name"));
    }

    private JsonNode account(long id) {
        return api.search("account.account", "code name account_type", where("id", "=", id))
                .get(0);
    }

    private String location(Transfers.Place place) {
        return textIn(
                api.search("stock.location", "complete_name", where("id", "=", place.location()))
                        .get(0),
                "complete_name");
    }

    private void attempt(String name, String fix, Supplier<String> finding) {
        try {
            checks.add(Check.passed(name, finding.get()));
        } catch (ErpTrouble trouble) {
            if (trouble.kind() != ErpTrouble.Kind.REFUSED) {
                throw trouble;
            }
            checks.add(Check.failed(name, trouble.inWords(), fix));
        }
    }

    private boolean add(Check check) {
        checks.add(check);
        return check.ok();
    }
}
