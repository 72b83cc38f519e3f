package dev.bookonce.cli.orders;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.label;
import static java.util.stream.Collectors.joining;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.OneShopCommand;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.HoldView;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bookonce resolve}. */
@Command(name = "resolve", description = "Settle an order's hold, with a reason that is kept in its timeline.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ResolveCommand extends OneShopCommand {
    @Parameters(paramLabel = "ORDER", description = ORDER)
    String reference;

    @Option(
            names = "--reason",
            required = true,
            paramLabel = "TEXT",
            description = "Why. It is never erased, so keep personal data out.")
    String reason;

    @Option(
            names = "--hold",
            paramLabel = "KEY",
            description = "Which hold, as 'bookonce held' names it. Needed if the order has several.")
    @Nullable
    String key;

    @Option(
            names = "--book",
            description = "Issue the documents that 'bookonce held' lists for it. Otherwise the hold is dismissed.")
    boolean book;

    @Option(
            names = "--rate",
            paramLabel = "RATE",
            description =
                    "Book an order that has no exchange rate at this one: the shop's currency for one unit of the order's.")
    @Nullable
    String rate;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        BigDecimal given = rate == null ? null : Fields.decimalOf(rate, "--rate");
        OrderView order = order(reference);
        if (key == null && order.holds().isEmpty()) {
            format.say(order, order.nameOrId() + " is " + label(order.status()) + ", not held, so nothing changed.");
            return;
        }
        String hold = key == null ? loneHold(order) : key;
        if (given == null
                && order.holds().stream().anyMatch(shown -> shown.key().equals(hold) && shown.needsARate())) {
            throw new Trouble(order.nameOrId()
                    + " has no exchange rate, so nothing was settled. Add --rate, with the shop's currency for one "
                    + order.currency() + ".");
        }
        HoldAction action = book || given != null ? HoldAction.BOOK : HoldAction.DISMISS;
        List<HoldView.Offer> offers = order.holds().stream()
                .filter(shown -> shown.key().equals(hold))
                .flatMap(shown -> shown.actions().stream())
                .toList();
        String outcome = offers.stream()
                .filter(offer -> offer.action() == action)
                .map(HoldView.Offer::description)
                .collect(joining());
        if (book && outcome.isEmpty() && !offers.isEmpty()) {
            throw new Trouble("The hold " + hold + " can only be dismissed, so nothing was settled. Leave out --book.");
        }
        OrderView settled = shop().resolve(order.id(), new Requests.Resolution(hold, reason, action, given));
        int left = settled.holds().size();
        format.say(
                settled,
                "Settled the hold " + hold + " on " + order.nameOrId() + " with '" + label(action) + "'. " + outcome
                        + (left == 0
                                ? " The order is being read again."
                                : " The order still has " + count(left, "hold") + "."));
    }

    private static String loneHold(OrderView order) {
        List<HoldView> holds = order.holds();
        if (holds.size() > 1) {
            throw new Trouble(order.nameOrId() + " has " + holds.size() + " holds, so nothing was settled. Name one:"
                    + holds.stream()
                            .map(hold -> "\n  --hold " + hold.key() + "  " + hold.reason())
                            .collect(joining()));
        }
        return holds.get(0).key();
    }
}
