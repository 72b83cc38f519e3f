package dev.bookonce.cli.books;

import static dev.bookonce.cli.base.Screen.row;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.PayoutTransaction;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.support.Words;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bookonce payout}. */
@Command(
        name = "payout",
        description = "List the payouts of the platform's own gateway, and see to one that is not booked.",
        subcommands = {
            PayoutCommands.Listing.class,
            PayoutCommands.Show.class,
            PayoutCommands.Retry.class,
            PayoutCommands.Dismiss.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class PayoutCommands {
    private static final String HEADINGS = "PAYOUT, DATE, BANK REFERENCE, CURRENCY, AMOUNT, STATUS, UNMATCHED, REASON";
    private static final int LATEST = 50;
    private static final int MOST_TRANSACTIONS = 500;

    private PayoutCommands() {}

    @Command(name = "list", description = "Show the latest " + LATEST + ".")
    static final class Listing extends OneShopCommand {
        @Option(names = "--outstanding", description = "All that wait or are held, and no others.")
        boolean outstanding;

        @Mixin
        Format format = new Format();

        @Override
        protected void run() {
            Resource all = shop().at("payouts");
            List<PayoutView> payouts = outstanding
                    ? all.with("status", "outstanding").items(PayoutView.class).toList()
                    : all.with("limit", LATEST).page(PayoutView.class).items();
            format.list(
                    payouts,
                    outstanding
                            ? "No payout waits or is held."
                            : "No payout has been booked. 'bookonce shop check' says whether any can be.",
                    HEADINGS,
                    PayoutCommands::summary);
            if (payouts.stream().anyMatch(payout -> payout.status() == PayoutView.Status.HELD)) {
                needsAPerson();
            }
        }
    }

    abstract static class OfOne extends OneShopCommand {
        @Parameters(
                paramLabel = "ID",
                description = "The payout's, as 'bookonce payout list' has it. Show also takes its bank reference.")
        String id;

        @Mixin
        Format format = new Format();
    }

    @Command(name = "show", description = "Show its lines and its transactions, each with its order and fee.")
    static final class Show extends OfOne {
        @Override
        protected void run() {
            PayoutView payout = shop().searchPayouts(id).stream()
                    .findFirst()
                    .orElseThrow(() -> new Trouble("There is no payout " + id + "."));
            format.show(payout, screen -> {
                screen.section(HEADINGS, Stream.of(summary(payout)));
                if (payout.failure() != null) {
                    screen.line(payout.failure().inWords());
                    screen.blank();
                }
                screen.section(
                        "DATE, KIND, COUNT, AMOUNT, EXCHANGE DIFFERENCE",
                        Stream.ofNullable(payout.booked())
                                .flatMap(booked -> booked.lines().stream())
                                .map(line -> row(
                                        line.date(),
                                        line.isReturnedMoney()
                                                ? Words.joined(" ", "money of failed payout", line.failedPayoutId())
                                                : Words.joined(" ", Words.label(line.kind()), line.name()),
                                        line.count(),
                                        line.amount(),
                                        line.fxDifference())));
                printTransactions(payout, screen);
                screen.section(
                        "NO PAYMENT WAS BOOKED FOR, ORDER, DATE, AMOUNT",
                        payout.firstUnmatched().stream()
                                .map(item -> row(item.transactionId(), item.orderName(), item.date(), item.amount())));
            });
        }

        private void printTransactions(PayoutView payout, Screen screen) {
            List<PayoutTransaction> first = shop().at("payouts", payout.id(), "transactions")
                    .with("limit", MOST_TRANSACTIONS + 1)
                    .items(PayoutTransaction.class)
                    .limit(MOST_TRANSACTIONS + 1)
                    .toList();
            screen.section(
                    "HAPPENED ON, TRANSACTION, ORDER, AMOUNT, FEE, NET",
                    first.stream()
                            .limit(MOST_TRANSACTIONS)
                            .map(each -> row(
                                    each.happenedOn(),
                                    each.inWords(),
                                    each.orderName(),
                                    each.amount(),
                                    each.fee(),
                                    each.net())));
            if (first.size() > MOST_TRANSACTIONS) {
                screen.line("There are more. Run: "
                        + shop().command("export payout-transactions --month " + YearMonth.from(payout.date())));
                screen.blank();
            }
        }
    }

    @Command(name = "retry", description = "Read it from the shop now.")
    static final class Retry extends OfOne {
        @Override
        protected void run() {
            PayoutView payout = shop().at("payouts", id, "retry").post(PayoutView.class);
            format.say(
                    payout,
                    "Payout " + id
                            + (payout.status().isOutstanding()
                                    ? " is being read again."
                                    : " is " + Words.label(payout.status())
                                            + ". Shopify is being asked whether it has changed."));
        }
    }

    @Command(
            name = "dismiss",
            description =
                    "Never book it: you book it in the ERP by hand, and its payments stay in BookOnce's clearing account. This cannot be undone.")
    static final class Dismiss extends OfOne {
        @Option(
                names = "--reason",
                required = true,
                paramLabel = "TEXT",
                description = "Why. It is never erased, so keep personal data out.")
        String reason;

        @Override
        protected void run() {
            format.say(
                    shop().at("payouts", id, "dismiss").post(new Requests.PayoutDismissal(reason), PayoutView.class),
                    "Payout " + id + " is dismissed. Book it in the ERP by hand.");
        }
    }

    private static List<String> summary(PayoutView payout) {
        return row(
                payout.id(),
                payout.date(),
                payout.reference(),
                payout.currency(),
                payout.amount(),
                payout.statusInWords(),
                payout.unmatched(),
                payout.reason());
    }
}
