package dev.bookonce.cli.books;

import static dev.bookonce.cli.base.Screen.row;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.Balances;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of the report that an accountant ticks off. */
record BalancesPrinter(MonthReport report, ShopClient shop, Screen screen) {
    private static final int MOST_SHOWN = 20;

    void print() {
        Balances balances = report.balances();
        balances.trialBalance().stream()
                .collect(groupingBy(Balances.OfAccount::currency, TreeMap::new, Collectors.toList()))
                .forEach(this::printTrialBalance);
        screen.section(
                "RECEIVABLE FOR (DAYS), ORDERS, CURRENCY, AMOUNT",
                balances.ageing().stream()
                        .map(aged -> row(aged.days(), aged.orders(), aged.currency(), aged.amount())));
        balances.checks().stream()
                .filter(check -> check.ownAccount().equals(Account.RECEIVABLE)
                        || check.ownAccount().isWithin(Account.CLEARING))
                .forEach(this::printItems);
        screen.section(
                "PAYOUT, DATE, BANK REFERENCE, CURRENCY, AMOUNT",
                balances.payouts().stream()
                        .map(payout -> row(
                                payout.payoutId() + (payout.reversal() ? " failed" : ""),
                                payout.date()
                                        + (payout.date().equals(payout.happenedOn())
                                                ? ""
                                                : " (of " + payout.happenedOn() + ")"),
                                payout.reference(),
                                payout.currency(),
                                payout.amount())));
        screen.section(
                "GIFT CARDS, OPENING, SOLD, SPENT, OUTSTANDING",
                balances.giftCards().stream()
                        .map(cards -> row(
                                "In " + cards.currency(),
                                cards.opening(),
                                cards.sold(),
                                cards.spent(),
                                cards.outstanding())));
        screen.section(
                "CHECK, CURRENCY, JOURNAL, ITS LIST, RESULT",
                balances.checks().stream()
                        .map(check -> row(
                                check.ownAccount(),
                                check.currency(),
                                check.balance(),
                                check.listed(),
                                check.inWords())));
    }

    private void printTrialBalance(String currency, List<Balances.OfAccount> accounts) {
        Function<Function<Balances.OfAccount, BigDecimal>, BigDecimal> sum =
                column -> accounts.stream().map(column).reduce(BigDecimal.ZERO, BigDecimal::add);
        screen.section(
                "TRIAL BALANCE IN " + currency + ", OPENING, DEBITS, CREDITS, CLOSING, PROVEN BY",
                Stream.concat(
                        accounts.stream()
                                .map(each -> row(
                                        each.account().equals(each.ownAccount().name())
                                                ? each.account()
                                                : each.account() + " (" + each.ownAccount() + ")",
                                        each.opening(),
                                        each.debits(),
                                        each.credits(),
                                        each.closing(),
                                        each.provenBy().inWords())),
                        Stream.of(row(
                                "Together",
                                sum.apply(Balances.OfAccount::opening),
                                sum.apply(Balances.OfAccount::debits),
                                sum.apply(Balances.OfAccount::credits),
                                sum.apply(Balances.OfAccount::closing),
                                ""))));
    }

    private void printItems(Balances.Check check) {
        List<OpenItem> shown = report.balances().openItems().stream()
                .filter(item -> item.ownAccount().equals(check.ownAccount())
                        && item.currency().equals(check.currency()))
                .limit(MOST_SHOWN)
                .toList();
        screen.section(
                "OPEN ON " + check.ownAccount() + ", SINCE, DAYS, " + check.currency(),
                shown.stream().map(item -> row(item.inWords(), item.since(), item.days(), item.amount())));
        if (check.items() > shown.size()) {
            screen.line("And " + (check.items() - shown.size()) + " more. Run: "
                    + shop.command("export open-items --from " + report.from() + " --to " + report.to()));
            screen.blank();
        }
    }
}
