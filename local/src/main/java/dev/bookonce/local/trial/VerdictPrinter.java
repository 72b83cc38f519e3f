package dev.bookonce.local.trial;

import static dev.bookonce.cli.base.Screen.row;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.support.Words;
import java.util.Locale;

/** A trial's verdict, in words. */
record VerdictPrinter(Verdict verdict, Screen screen) {
    private static final int MOST_SHOWN = 30;

    void print() {
        long read = verdict.orders().stream().mapToLong(Verdict.Count::orders).sum();
        screen.line(verdict.shop() + ", since " + Words.time(verdict.from()) + " UTC: " + Words.count(read, "order")
                + " read.");
        screen.blank();
        screen.section(
                "STATUS, ORDERS, REASON",
                verdict.orders().stream()
                        .map(count -> row(Words.label(count.status()), count.orders(), count.reason())));
        screen.section(
                "TOTAL OF, CURRENCY, BOOKED, " + verdict.platform().toString().toUpperCase(Locale.ROOT)
                        + ", EXPLAINED, UNEXPLAINED",
                verdict.totals().stream()
                        .map(total -> row(
                                total.what(),
                                total.currency(),
                                total.booked(),
                                total.stated(),
                                total.explained(),
                                total.unexplained())));
        screen.section(
                "EXPLAINED IN, ORDERS, BY",
                verdict.explanations().stream().map(each -> row(each.what(), each.orders(), each.why())));
        if (verdict.notCompared() > 0) {
            screen.line("Not in these totals: " + Words.count(verdict.notCompared(), "order")
                    + " held, skipped, placed earlier, or only just changed.");
        }
        if (!verdict.platform().overwritesOrders()
                && verdict.orders().stream().anyMatch(count -> count.status() == OrderStatus.WAITING)) {
            screen.line("Of an order that is waiting, only the payments are compared.");
        }
        printWaiting();
        if (verdict.platform().hasPayouts()) {
            screen.line(
                    verdict.payouts().paid() == 0
                            ? "No payout was seen."
                            : "Payouts that match: " + verdict.payouts().matching() + " of "
                                    + verdict.payouts().paid() + ".");
        }
        screen.blank();
        screen.section(
                "CHECK, RESULT, FINDING",
                verdict.checks().stream()
                        .map(check -> row(
                                check.name(),
                                check.ok() ? "ok" : "FAILED",
                                Words.joined(" ", check.finding(), check.fix()))));
        if (!verdict.assumptions().isEmpty()) {
            printAssumptions();
        }
        printWrong();
        screen.line(conclusion());
    }

    private void printWaiting() {
        verdict.waiting().stream()
                .limit(MOST_SHOWN)
                .forEach(each -> screen.line("Order " + each.order() + " is waiting. " + each.reason()));
        if (verdict.waiting().size() > MOST_SHOWN) {
            screen.line("And " + (verdict.waiting().size() - MOST_SHOWN) + " more. --json lists them.");
        }
    }

    private void printAssumptions() {
        screen.section(
                "IN THIS SHOP, THE MANUAL ASSUMES",
                verdict.assumptions().stream()
                        .filter(Verdict.Evidence::seeable)
                        .map(evidence -> row(inWords(evidence), evidence.assumption())));
        screen.line("No trial can test its "
                + verdict.assumptions().stream()
                        .filter(evidence -> !evidence.seeable())
                        .count() + " other assumptions, such as those about webhooks. --json lists them.");
        screen.blank();
    }

    private void printWrong() {
        for (Verdict.Wrong wrong : verdict.wrong().stream().limit(MOST_SHOWN).toList()) {
            screen.line(wrong.what() + (wrong.file() == null ? "" : ", saved as " + wrong.file()));
            wrong.problems().forEach(problem -> screen.line("  " + problem));
        }
        if (verdict.wrong().size() > MOST_SHOWN) {
            screen.line("And " + (verdict.wrong().size() - MOST_SHOWN) + " more. --json lists them.");
        }
    }

    private String conclusion() {
        if (verdict.unfinished() != null) {
            return "THE TRIAL IS NOT WHOLE. " + verdict.unfinished();
        }
        if (verdict.totals().isEmpty() && verdict.wrong().isEmpty()) {
            return "NOTHING WAS TRIED, since no real order was placed and booked in that time. Give more --days.";
        }
        return verdict.agrees()
                ? "All that was compared agrees with " + verdict.platform() + "."
                : "NOT ALL AGREES. See above.";
    }

    private static String inWords(Verdict.Evidence evidence) {
        if (evidence.contradicted() > 0) {
            return (evidence.matters() ? "CONTRADICTED by " : "harmlessly contradicted by ") + evidence.contradicted()
                    + " of " + (evidence.contradicted() + evidence.confirmed());
        }
        return evidence.confirmed() > 0 ? "confirmed by " + evidence.confirmed() : "never met";
    }
}
