package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idsIn;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Target;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Chooses the account of a line: the one that the settings name, or else the one that Odoo would. */
record Income(Company company, Chart chart) {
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
        long account = position == null ? usual : position.accounts().getOrDefault(usual, usual);
        return own == 0 && company.country().equals("DE") ? forItsTax(account, tax.id()) : account;
    }

    /** A German chart ties its revenue accounts to taxes, and Odoo picks an account that is tied to the line's tax. */
    private long forItsTax(long account, long tax) {
        List<JsonNode> tiedToTaxes = chart.tiedToTaxes();
        boolean isForOthers = tiedToTaxes.stream()
                .anyMatch(each -> id(each) == account && !idsIn(each, "tax_ids").contains(tax));
        return tiedToTaxes.stream()
                .filter(each -> isForOthers && idsIn(each, "tax_ids").contains(tax))
                .map(Fields::id)
                .findFirst()
                .orElse(account);
    }
}
