package dev.bookonce.ledger.observed;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedRefund;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A shop can refund units without making a record of it, as when it gives a voucher. Then only its lines' counts show that. */
final class UnrecordedRefunds {
    private UnrecordedRefunds() {}

    /** What those counts have gained since they were last observed, as a refund that a person must decide on. */
    static Optional<StatedRefund> next(StatedOrder order, Observed observed, Instant now) {
        List<ObservedEvent> earlier = observed.refunds().stream()
                .filter(event -> !event.itsRefund().hasARecord())
                .toList();
        Map<String, Entry> known = Entry.netted(earlier.stream().flatMap(event -> event.entries().stream())).stream()
                .filter(entry -> entry.line() != null)
                .collect(toMap(Entry::line, entry -> entry));
        List<StatedLine> gained = order.refundedWithoutRecord().stream()
                .map(line -> less(line, known.getOrDefault(line.id(), Entry.ofUnits(line.id(), 0))))
                .filter(line -> line.quantity() < 0)
                .toList();
        var amount = new Money(
                        Amounts.sum(gained.stream().map(line -> line.net().add(line.tax())))
                                .negate(),
                        order.currency())
                .rounded();
        return gained.stream()
                .findFirst()
                .map(first -> new StatedRefund(
                        ObservedEvent.Refunded.WITHOUT_RECORD + (earlier.size() + 1),
                        now,
                        amount.amount(),
                        gained,
                        StatedRefund.Progress.FINISHED,
                        null,
                        null,
                        order.platform() + " counts " + amount.namedIn(order.currency()) + " of \"" + first.title()
                                + "\"" + (gained.size() > 1 ? " and other lines" : "")
                                + " as refunded, with no credit slip. It does that when it gives a voucher instead."));
    }

    private static StatedLine less(StatedLine line, Entry known) {
        Entry rest = Entry.netted(Stream.of(
                        new Entry(line.id(), line.quantity(), line.net(), BigDecimal.ZERO, line.taxes()),
                        known.negated()))
                .get(0);
        return line.withQuantity(rest.quantity()).withNet(rest.net()).withTaxes(rest.taxes());
    }
}
