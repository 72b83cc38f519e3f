package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** An order in a foreign currency is worth nothing that can be booked until its rate is known. None is guessed. */
public final class MissingRate {
    private MissingRate() {}

    public static Ruling rule(OrderFacts facts) {
        OrderSnapshot order = facts.order();
        boolean forMoney = order.salesByAgreement()
                .anyMatch(sales -> Money.sum(sales, Sale::total).signum() != 0);
        if (facts.history().rate().isPresent()
                || !forMoney
                || whatNeedsIt(facts).allMatch(facts::isOpening)) {
            return Ruling.NONE;
        }
        var hold = new Hold(
                HoldKind.NO_RATE.ofTheOrder(),
                "It is in " + order.currency() + ", the books are in " + order.shopCurrency() + ", and "
                        + order.platform() + " gives no exchange rate for it.",
                "Resolve it with the rate of " + order.dateOf(order.placedAt()) + ": how many " + order.shopCurrency()
                        + " one " + order.currency() + " was worth.",
                Hold.Choice.book(
                        "Book the order at the rate that is given, which then holds for all its documents and payments."));
        return Clearance.notYet(Ruling.NONE.withHolds(List.of(hold))).raising(Ruling.Doubt.NO_RATE);
    }

    /** The moments of its payments and documents. */
    private static Stream<Instant> whatNeedsIt(OrderFacts facts) {
        Stream<Instant> documents = facts.history().due().stream()
                .flatMap(due -> Stream.concat(
                        Stream.of(due.at()), facts.changes().stream().map(Change::at)));
        return Stream.concat(facts.order().movements().stream().map(Transaction::at), documents);
    }
}
