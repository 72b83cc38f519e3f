package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.percent;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxTreatment;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bookonce report}. */
@Command(name = "report", description = "Add up a month for each shop and currency.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
public final class ReportCommand extends OneShopCommand {
    @Mixin
    Period period;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        Period.Days days = period.days();
        List<MonthReport> reports = shops().stream()
                .map(shop -> api().shop(shop.domain()).report(days.from(), days.to()))
                .toList();
        if (reports.isEmpty()) {
            throw new Trouble(NO_SHOP);
        }
        format.show(reports, screen -> reports.forEach(report -> print(report, screen)));
        if (reports.stream().anyMatch(report -> report.held() > 0)) {
            needsAPerson();
        }
    }

    private static void print(MonthReport report, Screen screen) {
        screen.line(report.shop() + ", " + report.from() + " to " + report.to()
                + (report.currencies().isEmpty() ? ": no document and no payment." : ""));
        screen.blank();
        report.currencies().forEach(sums -> print(sums, screen));
        if (report.currencies().stream().anyMatch(sums -> !sums.currency().equals(sums.shopCurrency()))) {
            section(
                    screen,
                    "ALL CURRENCIES, NET, TAX, TOTAL, EXCHANGE DIFFERENCES",
                    report.overall().stream()
                            .map(all -> row(
                                    "In " + all.shopCurrency(),
                                    all.net(),
                                    all.tax(),
                                    all.total(),
                                    all.fxDifference())));
        }
        section(
                screen,
                "TAX RETURN, TAX, RATE, REMITTED BY, CURRENCY, CHARGED ON, AMOUNT",
                report.taxReturn().stream().map(ReportCommand::returnRow));
        section(
                screen,
                "WHOSE, OWN SALES, OWN TAX, OUT OF SCOPE, CHANNELS' TAX",
                report.overall().stream()
                        .map(all -> row(
                                "In " + all.shopCurrency(),
                                all.sales(),
                                all.ownTax(),
                                all.net().subtract(all.sales()),
                                all.tax().subtract(all.ownTax()))));
        if (report.uninvoiced() > 0) {
            screen.line("Not in these figures: " + count(report.uninvoiced(), "order")
                    + " with money taken or goods shipped, and no invoice. Run: bookonce uninvoiced --shop "
                    + report.shop());
            screen.blank();
        }
        section(
                screen,
                "NUMBERS FROM, TO, COUNT",
                report.numbers().stream().map(run -> row(run.first(), run.last(), run.count())));
        if (report.held() + report.waiting() > 0) {
            screen.line("These figures may yet change: " + count(report.held(), "order") + " held and "
                    + report.waiting() + " waiting. Run: bookonce " + (report.held() > 0 ? "held" : "waiting")
                    + " --shop " + report.shop());
            screen.blank();
        }
    }

    private static void print(MonthReport.InCurrency sums, Screen screen) {
        String currency = sums.currency();
        String home = sums.shopCurrency();
        section(
                screen,
                currency + " DOCUMENTS, COUNT, NET, TAX, TOTAL, TAX IN " + home + ", TOTAL IN " + home,
                Stream.of(
                        documents("Invoices", sums.invoices()),
                        documents("Credit notes", sums.creditNotes()),
                        documents("Together", sums.total())));
        section(
                screen,
                currency + " TAX, RATE, CHARGED ON, AMOUNT",
                sums.taxes().stream()
                        .map(tax -> row(
                                named(tax.title(), tax.treatment())
                                        + (tax.remittedBy() == RemittedBy.CHANNEL ? " (channel)" : ""),
                                tax.rate() == null ? "" : percent(tax.rate()),
                                tax.net(),
                                tax.amount())));
        section(
                screen,
                currency + " PAYMENTS, COUNT, RECEIVED, REFUNDED, NET",
                sums.gateways().stream()
                        .map(way -> row(
                                way.gateway().isEmpty() ? "(no gateway)" : way.gateway(),
                                way.count(),
                                way.received(),
                                way.refunded(),
                                way.net())));
        if (sums.adjustmentTax().signum() != 0) {
            screen.line("Of this tax, " + currency + " " + sums.adjustmentTax().toPlainString()
                    + " is the share of refund adjustments, which Shopify's tax report leaves out.");
            screen.blank();
        }
        if (!currency.equals(home)) {
            screen.line("Exchange differences on " + currency + " payments: " + home + " "
                    + sums.fxDifference().toPlainString());
            screen.blank();
        }
    }

    private static List<String> returnRow(MonthReport.ReturnRow tax) {
        return row(
                tax.country() == null ? "Unknown" : joined(" ", tax.country(), tax.province()),
                named(tax.title(), tax.taxTreatment()),
                tax.rate() == null ? "" : percent(tax.rate()),
                tax.remittedBy() == null ? "" : label(tax.remittedBy()),
                tax.shopCurrency(),
                tax.shopNet(),
                tax.shopTax());
    }

    private static String named(String title, TaxTreatment treatment) {
        return treatment == TaxTreatment.TAXED || treatment == TaxTreatment.UNTAXED
                ? title
                : title + " (" + label(treatment) + ")";
    }

    private static void section(Screen screen, String headings, Stream<List<String>> rows) {
        List<List<String>> all = rows.toList();
        if (!all.isEmpty()) {
            screen.table(headings, all.stream());
            screen.blank();
        }
    }

    private static List<String> documents(String name, MonthReport.Documents sum) {
        return row(name, sum.count(), sum.net(), sum.tax(), sum.total(), sum.shopTax(), sum.shopTotal());
    }

    private static List<String> row(Object... cells) {
        return Stream.of(cells)
                .map(cell -> cell instanceof BigDecimal amount ? amount.toPlainString() : cell.toString())
                .toList();
    }
}
