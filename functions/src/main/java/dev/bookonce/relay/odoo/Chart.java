package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.journal.Target;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's accounts, journals and currencies for one shop, and creates those that are missing. */
final class Chart {
    static final String OWN_CODES = "BO.";
    private static final int LONGEST_CODE = 64;
    /** Odoo would otherwise read a year in a prefix such as INV-2026-, and refuse a document of any other. */
    private static final String PLAIN_NUMBERS = "^(?P<prefix1>.*?)(?P<seq>\\d{0,9})$";

    private final OdooApi api;
    private final Company company;
    private final ShopSettings shop;
    private final Map<Target, Long> accounts = new HashMap<>();
    private final Map<String, Long> journals = new HashMap<>();
    private final Map<String, JsonNode> currencies = new HashMap<>();

    Chart(OdooApi api, Company company, ShopSettings shop) {
        this.api = api;
        this.company = company;
        this.shop = shop;
    }

    long account(Account account) {
        return account(Target.of(account));
    }

    /** The one that the settings name; else the company's own receivable or bank; else that of their standard chart, or one of BookOnce's. */
    long account(Target target) {
        Account account = target.account();
        return accounts.computeIfAbsent(
                target,
                any -> (isMapped(account) ? Optional.<Long>empty() : companysOwn(account))
                        .or(() -> shop.accounts().find(account, target.sale()).map(this::withCode))
                        .orElseGet(() -> ours(account)));
    }

    boolean isMapped(Account account) {
        return shop.accounts().stated(account).isPresent();
    }

    /** The shop has its own, so that its numbers leave the company's other series alone. */
    long salesJournal() {
        return journal("sale", "S", "Shopify sales, ");
    }

    long paymentsJournal() {
        return journal("general", "P", "Shopify payments, ");
    }

    /** Switches it on if need be, and refuses amounts that Odoo would round. */
    long currency(String code, BigDecimal amount) {
        JsonNode currency = currencies.computeIfAbsent(code, any -> {
            JsonNode found = api.search("res.currency", "active decimal_places", where("name", "=", code)).stream()
                    .findFirst()
                    .orElseThrow(() -> ErpTrouble.refused("Odoo has no currency " + code + ". Create it there."));
            if (!found.path("active").asBoolean()) {
                api.write("res.currency", List.of(found.path("id").asLong()), Map.of("active", true));
            }
            return found;
        });
        if (amount.stripTrailingZeros().scale()
                > currency.path("decimal_places").asInt()) {
            throw ErpTrouble.refused("Odoo keeps " + code + " to fewer places than " + amount.toPlainString()
                    + " has. Lower that currency's rounding factor.");
        }
        return currency.path("id").asLong();
    }

    long withCode(String code) {
        return find(code)
                .filter(found -> found.path("active").asBoolean())
                .map(found -> found.path("id").asLong())
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no active account with the code " + code
                        + ". Create it, or change the setting accounts, revenueAccounts or chart."));
    }

    Optional<Long> companysOwn(Account account) {
        if (account.equals(Account.RECEIVABLE)) {
            long id = api.ask("res.partner", "default_get", Map.of("fields", List.of("property_account_receivable_id")))
                    .path("property_account_receivable_id")
                    .asLong(0);
            if (id == 0) {
                throw ErpTrouble.refused(
                        "The company has no chart of accounts. Choose one in Odoo's settings for invoicing.");
            }
            return Optional.of(id);
        }
        return !account.equals(Account.BANK)
                ? Optional.empty()
                : api
                        .search(
                                "account.journal",
                                "default_account_id",
                                where("type", "=", "bank"),
                                where("company_id", "=", company.id()),
                                where("active", "=", true),
                                where("currency_id", "=", false))
                        .stream()
                        .map(journal -> idIn(journal, "default_account_id"))
                        .filter(id -> id > 0)
                        .findFirst();
    }

    private Optional<JsonNode> find(String code) {
        return api
                .search(
                        "account.account",
                        "active",
                        where("code", "=", code),
                        where("company_ids", "in", List.of(company.id())))
                .stream()
                .findFirst();
    }

    private long ours(Account account) {
        String readable = OWN_CODES + account.name().replaceAll("[:_-]", ".");
        String code = readable.length() <= LONGEST_CODE && readable.matches("[A-Za-z0-9.]+")
                ? readable
                : OWN_CODES + Digest.of(account.name());
        String type = switch (account.name().split(":", 2)[0]) {
            case "assets" -> "asset_current";
            case "liabilities" -> "liability_current";
            case "revenue" -> "income";
            default -> "expense";
        };
        return find(code)
                .map(found -> found.path("id").asLong())
                .orElseGet(() -> api.create(
                        "account.account",
                        NewRecord.of("Account " + code, "account", company.id(), account.name())
                                .set("code", code)
                                .set("name", "Shopify " + account.name())
                                .set("account_type", type)));
    }

    private long journal(String type, String initial, String title) {
        // Odoo would take digits in a journal's code for a year or a month.
        String code = initial
                + new BigInteger(Digest.of(shop.domain()), 16)
                        .toString(26)
                        .chars()
                        .limit(4)
                        .mapToObj(digit -> Character.toString('A' + Character.digit(digit, 26)))
                        .collect(joining());
        String name = title + shop.domain();
        return journals.computeIfAbsent(
                type,
                any -> api
                        .search(
                                "account.journal",
                                "id",
                                where("name", "=", name),
                                where("company_id", "=", company.id()))
                        .stream()
                        .findFirst()
                        .map(found -> found.path("id").asLong())
                        // It comes last, so that an invoice made by hand does not go into it.
                        .orElseGet(() -> api.create(
                                "account.journal",
                                NewRecord.of("Journal " + name, "journal", company.id(), shop.domain(), type)
                                        .set("name", name)
                                        .set("code", code)
                                        .set("type", type)
                                        .set("sequence", 1000)
                                        .set("sequence_override_regex", type.equals("sale") ? PLAIN_NUMBERS : null)
                                        .link(
                                                "default_account_id",
                                                type.equals("sale")
                                                        ? Stream.of(account(Account.GOODS))
                                                        : Stream.empty()))));
    }
}
