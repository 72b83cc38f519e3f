package dev.bookonce.audit;
import dev.bookonce.shops.JobStep;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.admin.OrderReader;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.sweep.BackfillState;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.orders.LastRead;
import dev.bookonce.sweep.SweepState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one order: its feed entries against each other, and their sums against Shopify. */
final class OrderAudit {
    /** How long a change may take to reach Shopify's search index, and then the books. */
    private static final Duration GRACE = Duration.ofMinutes(30);

    private final JobStep turn;
    private final AuditState.Suspect suspect;
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable String name;

    /** Why Shopify would not give the order. */
    private @Nullable String refusal;

    OrderAudit(JobStep turn, AuditState.Suspect suspect) {
        this.turn = turn;
        this.suspect = suspect;
    }

    List<Finding> findings() {
        // Shopify first: books that are read afterwards are at least as new.
        Optional<OrderReader.Fetched> fetched = fetch();
        OrderRow record = record();
        name = fetched.map(found -> found.order().name()).orElse(record.name());
        List<FeedEntry> entries = turn.ports()
                .feed(turn.rows())
                .at(Stream.concat(record.entries().stream(), suspect.entries().stream())
                        .distinct()
                        .sorted()
                        .toList());
        var sums = new FeedSums(entries);

        sums.repeats()
                .forEach((seq, what) ->
                        add(Kind.BOOKED_TWICE, seq, "Entry " + seq + " books " + what + " a second time."));
        entries.stream()
                .map(FeedEntry::seq)
                .filter(seq ->
                        !record.entries().contains(seq) && !sums.repeats().containsKey(seq))
                .forEach(seq -> add(
                        Kind.BOOKED_TWICE,
                        seq,
                        "Entry " + seq + " names the order, and is not among those that it booked."));
        Stream.ofNullable(record.seen())
                .flatMap(seen -> seen.findings().stream())
                .forEach(note -> add(Kind.NOTE, null, note));
        fetched.ifPresent(found -> compare(found, record, sums));
        if (fetched.isEmpty()) {
            withoutShopify(record);
        }
        return findings;
    }

    private void withoutShopify(OrderRow record) {
        if (record.status() == OrderStatus.BOOKED && refusal == null) {
            // It has been deleted, which no listing shows.
            recheck();
            putOff(Kind.DEFERRED, "Shopify no longer shows it. It is being read again.");
        } else if (record.status() != OrderStatus.SKIPPED
                || (refusal != null && record.booked().settlements().isEmpty())) {
            putOff(
                    Kind.UNCHECKED,
                    "It could not be checked. " + requireNonNullElse(refusal, "Shopify does not show it."));
        }
    }

    /** The last audit's faults stand, since nothing has shown them to be put right. */
    private void putOff(Kind kind, String why) {
        Set<Kind> foundAgain = findings.stream().map(Finding::kind).collect(toSet());
        suspect.faults().stream()
                .filter(fault -> !foundAgain.contains(fault.kind()))
                .forEach(findings::add);
        add(kind, null, why);
    }

    private OrderRow record() {
        return turn.rows()
                .orders()
                .cell(suspect.orderId())
                .value(turn.table())
                .orElse(OrderRow.unseen(suspect.orderId(), turn.now()));
    }

    private Optional<OrderReader.Fetched> fetch() {
        try {
            return OrderReader.read(turn.api(), suspect.orderId());
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() == ShopifyTrouble.Kind.OUT_OF_TIME) {
                throw trouble;
            }
            // An order that cannot be read must not block the audit, once the processor has put it on a list.
            if (trouble.kind() == ShopifyTrouble.Kind.TOO_LARGE
                    || record().progress().standing().hasWorkOutstanding()) {
                refusal = trouble.reason();
                return Optional.empty();
            }
            recheck();
            throw trouble;
        }
    }

    private void recheck() {
        turn.recheck(List.of(new Message.Recheck(
                turn.shop().domain(), suspect.orderId(), Message.Recheck.Reason.AUDIT, turn.scheduledAt(), null)));
    }

    /** After an outage, or during a back-fill, old changes are still rightly on their way to the books. */
    private boolean hadItsChance(Instant changedAt) {
        return turn.rows()
                        .sweep()
                        .value(turn.table())
                        .map(SweepState::finishedBefore)
                        .filter(changedAt.plus(GRACE)::isBefore)
                        .isPresent()
                && turn.rows()
                        .backfill()
                        .value(turn.table())
                        .filter(BackfillState::isBooking)
                        .isEmpty();
    }

    private void compare(OrderReader.Fetched fetched, OrderRow record, FeedSums sums) {
        OrderSnapshot order = fetched.order();
        Policy policy = turn.shop().policy();
        LastRead seen = record.seen();
        if (order.test()) {
            return;
        }
        if (record.status() == OrderStatus.WAITING) {
            putOff(
                    Kind.DEFERRED,
                    "It is waiting: " + record.progress().standing().reason());
            return;
        }
        if (seen == null || !fetched.isAs(seen)) {
            recheck();
            if (hadItsChance(order.updatedAt())) {
                add(
                        Kind.NOT_BOOKED,
                        null,
                        "Shopify has a state of the order that neither a webhook nor the sweep brought. It is being read now.");
            }
            putOff(Kind.DEFERRED, "Its latest change has yet to be read.");
            return;
        }
        if (record.mayFallDueUnder(policy.invoiceOn())) {
            recheck();
            putOff(Kind.DEFERRED, "It has yet to be read under the shop's new invoiceOn.");
            return;
        }
        Basis basis = record.booked().basis();
        var comparison = new Comparison(
                order,
                sums,
                new Policy(
                        requireNonNullElse(basis.invoiceOn(), seen.policy().invoiceOn()),
                        requireNonNullElse(basis.from(), policy.bookFrom())));
        comparison.differences().forEach((kind, cause) -> explain(kind, cause, record));
        if (comparison.hasUntaxedAdjustment()) {
            add(
                    Kind.NOTE,
                    null,
                    "A refund's adjustment carries no tax, though the order does. It is booked as Shopify has it.");
        }
    }

    private void explain(Kind kind, String difference, OrderRow record) {
        List<Settlement> settlements = record.booked().settlements().stream()
                .filter(Settlement::departsFromShopify)
                .toList();
        if (record.status() == OrderStatus.HELD) {
            add(
                    kind,
                    null,
                    difference + " It is held: "
                            + record.progress().standing().holds().stream()
                                    .map(Hold::reason)
                                    .collect(joining(" ")));
        } else if (kind == Kind.TOTAL_DIFFERS && !settlements.isEmpty()) {
            add(
                    Kind.NOTE,
                    null,
                    difference + " It was settled by "
                            + settlements.get(settlements.size() - 1).by() + ".");
        } else {
            add(kind, null, difference);
        }
    }

    private void add(Kind kind, @Nullable Long seq, String cause) {
        findings.add(new Finding(kind, suspect.orderId(), name, seq, cause));
    }
}
