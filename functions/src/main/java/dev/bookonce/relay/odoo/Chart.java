package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.journal.Target;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds Odoo's accounts and currencies for one shop, and creates the accounts that are missing. */
final class Chart {
    static final String OWN_CODES = "BO.";

    private static final String MODEL = "account.account";
    private static final String FIELDS = "code name active account_type internal_group reconcile tax_ids";
    private static final int LONGEST_CODE = 64;

    private final OdooApi api;
    private final Company company;
    private final AccountNames names;
    private final Platform platform;
    private final Map<Target, Long> accounts = new HashMap<>();
    private final Map<String, OdooCurrency> currencies = new HashMap<>();
    private @Nullable List<JsonNode> all;
    private @Nullable List<JsonNode> likely;

    Chart(OdooApi api, Company company, ShopSettings shop) {
        this.api = api;
        this.company = company;
        names = shop.accounts();
        platform = shop.platform();
        currencies.put(company.currency().code(), company.currency());
    }

    long account(Account account) {
        return account(Target.of(account));
    }

    long account(Target target) {
        return accounts.computeIfAbsent(target, this::choose);
    }

    /** The name of an account or a tax that BookOnce creates. */
    String ownName(String title) {
        return OwnNames.shared(platform) + title;
    }

    boolean isMapped(Account account) {
        return names.stated(account).isPresent();
    }

    /** Whether the settings name the account, directly or through a standard chart. */
    boolean isNamed(Target target) {
        return names.find(target.account(), target.sale()).isPresent();
    }

    /** Whether the lines of a bank statement are matched against the account. */
    static boolean meetsTheBank(Account account) {
        return account.isWithin(Account.CLEARING) || account.isWithin(Account.BANK);
    }

    /** The clearing accounts that Odoo has, whether BookOnce created them or the settings name them. */
    List<Long> clearingAccounts() {
        List<String> named = Stream.concat(
                        Stream.of(Account.CLEARING),
                        names.renamed().keySet().stream().map(Account::new))
                .filter(account -> account.isWithin(Account.CLEARING))
                .flatMap(account -> names.find(account, null).stream())
                .toList();
        return api.ids(
                MODEL,
                company.uses("company_ids"),
                anyOf(List.of(
                        where("code", "in", named), where("code", "=like", readableCode(Account.CLEARING) + ".%"))));
    }

    /** Whether that is the gateway's clearing account, and no other gateway's. */
    boolean isOnlyFor(String gateway, long account) {
        Account own = Account.ofGateway(gateway);
        boolean shared = names.find(own, null)
                .filter(code -> !names.renamed().containsKey(own.name())
                        || Collections.frequency(names.renamed().values(), code) > 1)
                .isPresent();
        return !shared && account(own) == account;
    }

    /** Returns the currency's id and activates the currency if need be. Refuses an amount that Odoo would round. */
    long currency(String code, BigDecimal amount) {
        OdooCurrency currency = currencies.computeIfAbsent(code, any -> {
            JsonNode found = api.stream("res.currency", "active " + OdooCurrency.FIELDS, where("name", "=", code))
                    .findFirst()
                    .orElseThrow(() -> ErpTrouble.refused("Odoo has no currency " + code + ". Create it there."));
            if (!found.path("active").asBoolean()) {
                api.write("res.currency", List.of(id(found)), Map.of("active", true));
            }
            return OdooCurrency.of(found);
        });
        if (amount.stripTrailingZeros().scale() > currency.places()) {
            throw ErpTrouble.refused("Odoo keeps " + code + " to fewer places than " + amount.toPlainString()
                    + " has. Lower that currency's rounding factor.");
        }
        return currency.id();
    }

    JsonNode withCode(String code) {
        return find(code)
                .filter(found -> found.path("active").asBoolean())
                .orElseThrow(() -> ErpTrouble.refused("Odoo has no active account with the code " + code
                        + ". Create it, or change the setting accounts, revenueAccounts or chart."));
    }

    /** Reads the whole chart, which then serves every later lookup. Only a check makes enough lookups to gain by that. */
    List<JsonNode> readAll() {
        if (all == null) {
            all = api.search(MODEL, FIELDS, company.uses("company_ids"));
        }
        return all;
    }

    /** The active income accounts that are tied to taxes, by code. */
    List<JsonNode> tiedToTaxes() {
        return likely().stream()
                .filter(account -> textIn(account, "internal_group").equals("income")
                        && account.path("active").asBoolean()
                        && !account.path("tax_ids").isEmpty())
                .sorted(Comparator.comparing(account -> textIn(account, "code")))
                .toList();
    }

    String title(long account) {
        return readAll().stream()
                .filter(each -> id(each) == account)
                .findFirst()
                .map(Chart::title)
                .orElse("an account that is to be created");
    }

    static String title(JsonNode account) {
        return Words.joined(" ", textIn(account, "code"), textIn(account, "name"));
    }

    private long choose(Target target) {
        Account account = target.account();
        Optional<JsonNode> named = Optional.of(account)
                // A standard chart's bank account is not used, since it gets each payout from the bank statement.
                .filter(any ->
                        isMapped(account) || !(account.isWithin(Account.BANK) || account.equals(Account.RECEIVABLE)))
                .flatMap(any -> names.find(account, target.sale()))
                .map(this::withCode);
        if (named.isPresent()) {
            return isMapped(account) ? id(named.get()) : matchable(account, named.get());
        }
        if (account.equals(Account.RECEIVABLE)) {
            return receivable();
        }
        return account.equals(Account.BANK) ? outstandingReceipts().orElseGet(() -> ours(account)) : ours(account);
    }

    private long receivable() {
        if (company.receivable() == 0) {
            throw ErpTrouble.refused(
                    "The company has no chart of accounts. Choose one in Odoo's settings for invoicing.");
        }
        return company.receivable();
    }

    /** A journal that takes no statements names its bank account here, which cannot be reconciled and so is left out. */
    private Optional<Long> outstandingReceipts() {
        return api.stream(
                        "account.payment.method.line",
                        "payment_account_id",
                        where("payment_type", "=", "inbound"),
                        where("code", "=", "manual"),
                        where("journal_id.type", "=", "bank"),
                        where("journal_id.active", "=", true),
                        where("journal_id.currency_id", "=", false),
                        company.uses("journal_id.company_id"),
                        where("payment_account_id.reconcile", "=", true))
                .map(method -> idIn(method, "payment_account_id"))
                .findFirst();
    }

    private long matchable(Account account, JsonNode found) {
        if (meetsTheBank(account) && !found.path("reconcile").asBoolean()) {
            api.write(MODEL, List.of(id(found)), Map.of("reconcile", true));
        }
        return id(found);
    }

    /** An account that seems missing is searched for again, since it may have been created during this turn. */
    private Optional<JsonNode> find(String code) {
        Predicate<JsonNode> hasTheCode = account -> textIn(account, "code").equals(code);
        Optional<JsonNode> found = likely().stream().filter(hasTheCode).findFirst();
        return found.isPresent() || all != null
                ? found
                : api.stream(MODEL, FIELDS, where("code", "=", code), company.uses("company_ids"))
                        .filter(hasTheCode)
                        .findFirst();
    }

    /** The accounts that booking may ask for: those that the settings name, BookOnce's own, and those that are tied to taxes. */
    private List<JsonNode> likely() {
        if (all != null) {
            return all;
        }
        if (likely == null) {
            var named = new TreeSet<>(names.renamed().values());
            named.addAll(names.revenueAccounts().values());
            Optional.ofNullable(names.chart()).ifPresent(standard -> named.addAll(standard.numbers()));
            Object tied = allOf(where("internal_group", "=", "income"), where("tax_ids", "!=", false));
            likely = api.search(
                    MODEL,
                    FIELDS,
                    company.uses("company_ids"),
                    anyOf(List.of(where("code", "in", named), where("code", "=like", OWN_CODES + "%"), tied)));
        }
        return likely;
    }

    private long ours(Account account) {
        String readable = readableCode(account);
        String code = readable.length() <= LONGEST_CODE && readable.matches("[A-Za-z0-9.]+")
                ? readable
                : OWN_CODES + Digest.of(account.name());
        String type = switch (account.name().split(":", 2)[0]) {
            case "assets" -> "asset_current";
            case "liabilities" -> "liability_current";
            case "revenue" -> "income";
            default -> "expense";
        };
        NewRecord record = NewRecord.of("Account " + code, "account", company.id(), account.name())
                .set("code", code)
                .set("name", ownName(account.name()))
                .set("account_type", type)
                .set("reconcile", meetsTheBank(account));
        return find(code).map(found -> matchable(account, found)).orElseGet(() -> api.create(MODEL, record));
    }

    private static String readableCode(Account account) {
        return OWN_CODES + account.name().replaceAll("[:_-]", ".");
    }
}
