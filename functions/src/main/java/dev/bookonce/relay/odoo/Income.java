package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.ACTIVE;
import static dev.bookonce.relay.odoo.OdooApi.id;
import static dev.bookonce.relay.odoo.OdooApi.idIn;
import static dev.bookonce.relay.odoo.OdooApi.idsIn;
import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Target;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Chooses the account of a line: the one that the settings name, or else the one that Odoo would. */
final class Income {
    private final OdooApi api;
    private final Company company;
    private final Chart chart;
    private final Map<Long, Map<Long, Long>> swapsByPosition = new HashMap<>();
    private @Nullable List<JsonNode> tiedToTaxes;

    Income(OdooApi api, Company company, Chart chart) {
        this.api = api;
        this.company = company;
        this.chart = chart;
    }

    long account(Target target, Products.@Nullable Product product, Taxes.Tax tax) {
        long own = product == null ? 0 : product.income();
        long usual = LongStream.of(own, product == null ? 0 : product.categorysIncome(), company.incomeAccount())
                .filter(id -> id > 0)
                .findFirst()
                .orElse(0);
        if (usual == 0 || !target.account().isWithin(Account.REVENUE) || chart.isNamed(target)) {
            return chart.account(target);
        }
        SalesTax.Position position = tax.position();
        Map<Long, Long> swaps =
                position == null ? Map.of() : swapsByPosition.computeIfAbsent(position.id(), this::readSwaps);
        long account = swaps.getOrDefault(usual, usual);
        return own == 0 && company.country().equals("DE") ? forItsTax(account, tax.id()) : account;
    }

    private Map<Long, Long> readSwaps(long position) {
        List<Object> ofPosition = where("position_id", "=", position);
        return api.stream("account.fiscal.position.account", "account_src_id account_dest_id", ofPosition)
                .collect(toMap(
                        swap -> idIn(swap, "account_src_id"),
                        swap -> idIn(swap, "account_dest_id"),
                        (earlier, later) -> later));
    }

    /** A German chart ties its revenue accounts to taxes, and Odoo picks an account that is tied to the line's tax. */
    private long forItsTax(long account, long tax) {
        if (tiedToTaxes == null) {
            tiedToTaxes = api.stream(
                            "account.account",
                            "code tax_ids",
                            where("internal_group", "=", "income"),
                            where("tax_ids", "!=", false),
                            ACTIVE,
                            company.uses("company_ids"))
                    .sorted(Comparator.comparing(each -> textIn(each, "code")))
                    .toList();
        }
        boolean isForOthers = tiedToTaxes.stream()
                .anyMatch(each -> id(each) == account && !idsIn(each, "tax_ids").contains(tax));
        return tiedToTaxes.stream()
                .filter(each -> isForOthers && idsIn(each, "tax_ids").contains(tax))
                .map(OdooApi::id)
                .findFirst()
                .orElse(account);
    }
}
