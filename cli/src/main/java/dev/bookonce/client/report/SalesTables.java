package dev.bookonce.client.report;

import static dev.bookonce.client.report.Column.Content.DESCRIPTION;
import static dev.bookonce.client.report.Column.Content.NUMBER;
import static dev.bookonce.client.report.Column.Content.TEXT;
import static dev.bookonce.client.report.Column.Shown.NOT_ON_A_PHONE;
import static dev.bookonce.client.report.Column.Shown.ONLY_IN_THE_COMMAND;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.support.Words;
import java.util.List;

/** The tables that add up a period's documents, taxes and payments. */
public final class SalesTables {
    private record Kind(String name, MonthReport.Documents sum) {}

    private SalesTables() {}

    public static ReportTable documents(MonthReport.InCurrency sums) {
        List<Kind> kinds = List.of(
                new Kind("Invoices", sums.invoices()),
                new Kind("Credit notes", sums.creditNotes()),
                new Kind("Together", sums.total()));
        return ReportTable.of(sums.currency() + " documents", kinds)
                .description("", Kind::name)
                .count("Count", kind -> kind.sum().count())
                .shown(NOT_ON_A_PHONE)
                .amount("Net", kind -> kind.sum().net())
                .amount("Tax", kind -> kind.sum().tax())
                .amount("Total", kind -> kind.sum().total())
                .amount("Tax in " + sums.shopCurrency(), kind -> kind.sum().shopTax())
                .shown(ONLY_IN_THE_COMMAND)
                .amount("Total in " + sums.shopCurrency(), kind -> kind.sum().shopTotal())
                .shown(ONLY_IN_THE_COMMAND)
                .build();
    }

    public static ReportTable taxes(MonthReport.InCurrency sums) {
        return ReportTable.of(sums.currency() + " tax", sums.taxes())
                .description("Tax", SalesTables::named)
                .column("Rate", NUMBER, tax -> new Cell.Text(tax.rate() == null ? "" : Words.percent(tax.rate())))
                .amount("Charged on", TaxTotal::net)
                .amount("Amount", TaxTotal::amount)
                .build();
    }

    public static ReportTable payments(MonthReport.InCurrency sums) {
        ReportTable payments = ReportTable.of(sums.currency() + " payments", sums.gateways())
                .description("Gateway", way -> way.gateway().isEmpty() ? "(no gateway)" : way.gateway())
                .count("Count", MonthReport.Gateway::count)
                .shown(NOT_ON_A_PHONE)
                .amount("Received", MonthReport.Gateway::received)
                .amount("Refunded", MonthReport.Gateway::refunded)
                .shown(NOT_ON_A_PHONE)
                .amount("Net", MonthReport.Gateway::net)
                .build();
        return sums.adjustmentTax().signum() == 0
                ? payments
                : payments.withNote("Of this tax, " + sums.currency() + " "
                        + sums.adjustmentTax().toPlainString()
                        + " is the share of refund adjustments, which the shop's own tax report leaves out.");
    }

    public static ReportTable allCurrencies(MonthReport report) {
        return ReportTable.of("All currencies", report.overall())
                .description("", all -> "In " + all.shopCurrency())
                .amount("Net", MonthReport.Overall::net)
                .amount("Tax", MonthReport.Overall::tax)
                .amount("Total", MonthReport.Overall::total)
                .amount("Exchange differences", MonthReport.Overall::fxDifference)
                .build();
    }

    /** Separates the shop's own sales and tax from what it only collects for others. */
    public static ReportTable ownShare(MonthReport report) {
        return ReportTable.of("Whose", report.overall())
                .description("", all -> "In " + all.shopCurrency())
                .amount("Own sales", MonthReport.Overall::sales)
                .amount("Own tax", MonthReport.Overall::ownTax)
                .amount("Out of scope", all -> all.net().subtract(all.sales()))
                .amount("Channels' tax", all -> all.tax().subtract(all.ownTax()))
                .build();
    }

    public static ReportTable numbers(MonthReport report) {
        return ReportTable.of("Numbers from", report.numbers())
                .column("From", TEXT, run -> document(run.first()))
                .column("To", DESCRIPTION, run -> document(run.last()))
                .count("Count", MonthReport.NumberRun::count)
                .build();
    }

    private static Cell document(String number) {
        return new Cell.Link(Cell.Link.Target.DOCUMENT, number, new Cell.Text(number));
    }

    private static String named(TaxTotal tax) {
        TaxClass taxClass = tax.taxClass();
        if (taxClass == null) {
            return Filing.named(tax.title(), tax.treatment(), tax.remittedBy());
        }
        return taxClass == TaxClass.DOMESTIC || taxClass == TaxClass.UNTAXED
                ? tax.title()
                : tax.title() + " (" + Words.joined(" ", Words.label(taxClass), tax.owedIn()) + ")";
    }
}
