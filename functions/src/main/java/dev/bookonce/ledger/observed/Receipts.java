package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.booked.ObservedEvent.Moved;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedPayment;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Copies the sums that a shop lists as paid. An order's part of one can change, as when it shares the payment with an order that is edited. */
record Receipts(WorkingCopy copy, StatedOrder order) {
    List<StatedPayment> unseen() {
        Set<String> seen = observed().keySet();
        return listed().filter(payment -> !seen.contains(payment.id())).toList();
    }

    void append(StatedPayment payment) {
        append(payment.at(), new Moved(payment.id(), payment.amount(), payment.gateway(), payment.reference()));
    }

    /** The shop does not date such a change. */
    void appendChanges(Instant now) {
        Map<String, BigDecimal> stated = listed().collect(toMap(StatedPayment::id, StatedPayment::amount));
        observed().forEach((id, booked) -> {
            BigDecimal change = stated.getOrDefault(id, BigDecimal.ZERO).subtract(booked.amount());
            if (change.signum() != 0) {
                append(now, new Moved(id, change, booked.gateway(), booked.reference()));
            }
        });
    }

    private void append(Instant at, Moved money) {
        copy.append(Kind.RECEIPT, at, List.of(), null, money);
    }

    /** By the shop's id, with each one's changes added up. */
    private Map<String, Moved> observed() {
        return copy.observed()
                .standing(Kind.RECEIPT)
                .map(event -> requireNonNull(event.money()))
                .collect(toMap(
                        money -> requireNonNull(money.id()),
                        money -> money,
                        (first, more) -> new Moved(
                                first.id(), first.amount().add(more.amount()), first.gateway(), first.reference()),
                        LinkedHashMap::new));
    }

    private Stream<StatedPayment> listed() {
        return Stream.ofNullable(order.payment().listed()).flatMap(List::stream);
    }
}
