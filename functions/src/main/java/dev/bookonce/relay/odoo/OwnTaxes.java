package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Creates the missing taxes that belong on no line of the company's return. Odoo wants a tax on each line of an e-invoice. */
record OwnTaxes(OdooApi api, Company company, Chart chart) {

    private static final String MODEL = "account.tax";

    SalesTax of(TaxCase sale, List<SalesTax> existing) {
        String percent = Words.percent(requireNonNullElse(sale.rate(), BigDecimal.ZERO));
        String name = chart.ownName(
                sale.title() + " " + percent + " (" + sale.key().replaceFirst("liabilities:(tax:)?", "") + ")");
        SalesTax found = existing.stream()
                .filter(tax -> tax.isActive() && tax.name().equals(name))
                .findFirst()
                .orElse(null);
        if (found == null) {
            return create(sale, name, percent);
        }
        // Odoo prints the name of a tax that has no label.
        if (textIn(found.fields(), "invoice_label").isEmpty()) {
            api.write(MODEL, List.of(found.id()), Map.of("invoice_label", percent));
        }
        return found;
    }

    private SalesTax create(TaxCase sale, String name, String percent) {
        boolean taxed = sale.kind() == TaxCase.Kind.TAXED;
        long group = api.create(
                "account.tax.group",
                NewRecord.of("Tax group " + sale.title(), "tax group", company.id(), taxed ? name : sale.title())
                        .set("name", taxed ? sale.title() + " " + percent : sale.title()));
        var tax = NewRecord.of("Tax " + name, "tax", company.id(), name)
                .set("name", name)
                .set("invoice_label", percent)
                .set("amount", requireNonNullElse(sale.rate(), BigDecimal.ZERO).movePointRight(2))
                .set("type_tax_use", "sale")
                .set("price_include_override", "tax_excluded")
                .set("sequence", 1000)
                .link("tax_group_id", group);
        for (String type : List.of("invoice", "refund")) {
            tax.add(
                    "repartition_line_ids",
                    NewRecord.line().set("document_type", type).set("repartition_type", "base"));
            tax.add(
                    "repartition_line_ids",
                    NewRecord.line()
                            .set("document_type", type)
                            .set("repartition_type", "tax")
                            .link("account_id", taxed ? chart.account(new Account(sale.key())) : null));
        }
        long id = api.create(MODEL, tax);
        return new SalesTax(
                Json.object().put("id", id).put("name", name).put("amount", 0),
                SalesTax.search(api, company, where("id", "=", id)).stream()
                        .flatMap(stored -> stored.parts().stream())
                        .toList(),
                List.of());
    }
}
