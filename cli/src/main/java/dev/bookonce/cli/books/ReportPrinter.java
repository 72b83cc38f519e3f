package dev.bookonce.cli.books;

import static dev.bookonce.cli.base.Screen.row;
import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.percent;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The month-end report, in words. */
final class ReportPrinter {
    private ReportPrinter() {}

    static void print(MonthReport report, boolean closed, ShopClient shop, Screen screen) {
        screen.line(report.shop() + ", " + report.from() + " to " + report.to()
                + (report.currencies().isEmpty() ? ": no document and no payment." : ""));
        screen.blank();
        report.currencies().forEach(sums -> print(sums, screen));
        if (report.currencies().stream().anyMatch(sums -> !sums.currency().equals(sums.shopCurrency()))) {
            screen.section(
                    "ALL CURRENCIES, NET, TAX, TOTAL, EXCHANGE DIFFERENCES",
                    report.overall().stream()
                            .map(all -> row(
                                    "In " + all.shopCurrency(),
                                    all.net(),
                                    all.tax(),
                                    all.total(),
                                    all.fxDifference())));
        }
        Filing.of(report.taxReturn()).forEach(filing -> print(filing, screen));
        screen.section(
                "WHOSE, OWN SALES, OWN TAX, OUT OF SCOPE, CHANNELS' TAX",
                report.overall().stream()
                        .map(all -> row(
                                "In " + all.shopCurrency(),
                                all.sales(),
                                all.ownTax(),
                                all.net().subtract(all.sales()),
                                all.tax().subtract(all.ownTax()))));

        screen.section(
                "NUMBERS FROM, TO, COUNT",
                report.numbers().stream().map(run -> row(run.first(), run.last(), run.count())));
        new BalancesPrinter(report, shop, screen).print();
        printUnfinished(report, closed, shop, screen);
        screen.blank();
    }

    private static void print(Filing filing, Screen screen) {
        screen.section(
                filing.title().toUpperCase(Locale.ROOT) + ", WHAT, RATE, CURRENCY, CHARGED ON, TAX",
                filing.rows().stream()
                        .map(each ->
                                row(each.place(), each.what(), each.rate(), each.currency(), each.net(), each.tax())));
        Optional.ofNullable(filing.remark()).ifPresent(screen::line);
    }

    private static void printUnfinished(MonthReport report, boolean closed, ShopClient shop, Screen screen) {
        Unfinished open = report.unfinished();

        if (closed) {
            screen.line("This period is closed."
                    + (open.equals(Unfinished.NOTHING) ? "" : " It was closed over: " + open.inWords() + "."));
            return;
        }
        if (open.uninvoiced() > 0) {
            screen.line("Not in these figures: " + count(open.uninvoiced(), "order")
                    + " with money taken or goods shipped, and no invoice. Run: " + shop.command("uninvoiced"));
        }
        if (open.held() + open.waiting() > 0) {
            screen.line("These figures may yet change: " + count(open.held(), "order") + " held and " + open.waiting()
                    + " waiting. Run: " + shop.command(open.held() > 0 ? "held" : "waiting"));
        }
        if (open.payoutsOutstanding() > 0) {
            screen.line("Not in these figures: " + count(open.payoutsOutstanding(), "payout")
                    + " waiting or held. Run: " + shop.command("payout list --outstanding"));
        }
        if (!open.awaitingAPayout().isEmpty()) {
            String ofOurs =
                    "Run: " + shop.command("export open-items --from " + report.from() + " --to " + report.to());
            screen.line(Words.joined(
                    " ",
                    "Fees and chargebacks are booked with their payout: " + open.awaitingAPayout() + ".",
                    "Shopify's admin has them among the transactions of Shopify Payments.",
                    open.paymentsAwaitingPayout() > 0 ? ofOurs : ""));
        }
        if (open.notLookedAt()) {
            screen.line(
                    "The shop's orders and payouts have not been listed since this period ended, so some may be missing. Run: "
                            + shop.command("status"));
        }
        if (open.backfilling()) {
            screen.line("A back-fill is under way. Run: " + shop.command("backfill"));
        }
        screen.line("This period is open, so a late order or payout can still change it.");
    }

    private static void print(MonthReport.InCurrency sums, Screen screen) {
        String currency = sums.currency();
        String home = sums.shopCurrency();
        screen.section(
                currency + " DOCUMENTS, COUNT, NET, TAX, TOTAL, TAX IN " + home + ", TOTAL IN " + home,
                Stream.of(
                        documents("Invoices", sums.invoices()),
                        documents("Credit notes", sums.creditNotes()),
                        documents("Together", sums.total())));
        screen.section(
                currency + " TAX, RATE, CHARGED ON, AMOUNT",
                sums.taxes().stream()
                        .map(tax -> row(
                                named(tax), tax.rate() == null ? "" : percent(tax.rate()), tax.net(), tax.amount())));
        screen.section(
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

    private static String named(TaxTotal tax) {
        TaxClass taxClass = tax.taxClass();
        if (taxClass == null) {
            return Filing.named(tax.title(), tax.treatment(), tax.remittedBy());
        }
        return taxClass == TaxClass.DOMESTIC || taxClass == TaxClass.UNTAXED
                ? tax.title()
                : tax.title() + " (" + joined(" ", label(taxClass), tax.owedIn()) + ")";
    }

    private static List<String> documents(String name, MonthReport.Documents sum) {
        return row(name, sum.count(), sum.net(), sum.tax(), sum.total(), sum.shopTax(), sum.shopTotal());
    }
}
