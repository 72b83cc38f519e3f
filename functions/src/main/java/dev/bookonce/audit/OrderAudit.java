package dev.bookonce.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.OrderReader;
import dev.bookonce.storefront.shopify.admin.PagedOrderReader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one order: its feed entries against each other, and their sums against Shopify. */
final class OrderAudit {
    /** How long a change may take to reach Shopify's search index, and then the books. */
    private static final Duration GRACE = Duration.ofMinutes(30);

    private final Audit audit;
    private final JobStep step;
    private final AuditState.Suspect suspect;
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable String name;

    /** Why Shopify would not give the order. */
    private @Nullable String refusal;

    OrderAudit(Audit audit, JobStep step, AuditState.Suspect suspect) {
        this.audit = audit;
        this.step = step;
        this.suspect = suspect;
    }

    List<Finding> findings(PagedOrderReader.Reading reading) {
        // Shopify first: books that are read afterwards are at least as new.
        Optional<OrderReader.Fetched> fetched = fetch(reading);
        KnownOrder stored = stored();
        name = fetched.map(found -> found.order().name()).orElse(stored.name());
        List<FeedEntry> entries = audit.feeds()
                .of(step.domain())
                .at(Stream.concat(stored.entries().stream(), suspect.entries().stream())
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
                        !stored.entries().contains(seq) && !sums.repeats().containsKey(seq))
                .forEach(seq -> add(
                        Kind.BOOKED_TWICE,
                        seq,
                        "Entry " + seq + " names the order, and is not among those that it booked."));
        Stream.ofNullable(stored.lastRead())
                .flatMap(read -> read.findings().stream())
                .forEach(note -> add(Kind.NOTE, null, note));
        fetched.ifPresent(found -> compare(found, stored, sums));
        if (fetched.isEmpty()) {
            withoutShopify(stored);
        }
        return findings;
    }

    private void withoutShopify(KnownOrder stored) {
        if (stored.status() == OrderStatus.BOOKED && refusal == null) {
            // It has been deleted, which no listing shows.
            recheck();
            putOff(Kind.DEFERRED, "Shopify no longer shows it. It is being read again.");
        } else if (stored.status() != OrderStatus.SKIPPED
                || (refusal != null && stored.booked().settlements().isEmpty())) {
            putOff(
                    Kind.UNCHECKED,
                    "It could not be checked. " + requireNonNullElse(refusal, "Shopify does not show it."));
        } else if (stored.standing().saysDeleted()) {
            // Deleting an order mends none of its sums. There is only nothing left to read of it.
            keepFaults(kind -> kind != Kind.NOT_BOOKED);
        }
    }

    /** The last audit's faults stand, since nothing has shown them to be put right. */
    private void putOff(Kind kind, String why) {
        keepFaults(any -> true);
        add(kind, null, why);
    }

    private void keepFaults(Predicate<Kind> wanted) {
        Set<Kind> foundAgain = findings.stream().map(Finding::kind).collect(toSet());
        suspect.faults().stream()
                .filter(fault -> wanted.test(fault.kind()) && !foundAgain.contains(fault.kind()))
                .forEach(findings::add);
    }

    private KnownOrder stored() {
        return audit.orders().findOrUnseen(step.domain(), suspect.orderId());
    }

    private Optional<OrderReader.Fetched> fetch(PagedOrderReader.Reading reading) {
        try {
            return reading.finish();
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() == ShopifyTrouble.Kind.OUT_OF_TIME) {
                throw trouble;
            }
            // An order that cannot be read must not block the audit, once the processor has put it on a list.
            if (trouble.kind() == ShopifyTrouble.Kind.TOO_LARGE
                    || stored().standing().hasWorkOutstanding()) {
                refusal = trouble.reason();
                return Optional.empty();
            }
            recheck();
            throw trouble;
        }
    }

    private void recheck() {
        audit.rechecks().read(step, Stream.of(suspect.orderId()), Message.Recheck.Reason.AUDIT);
    }

    private void compare(OrderReader.Fetched fetched, KnownOrder stored, FeedSums sums) {
        OrderSnapshot order = fetched.order();
        Policy policy = step.shop().policy();
        LastRead read = stored.lastRead();
        if (order.test()) {
            return;
        }
        if (stored.status() == OrderStatus.WAITING) {
            putOff(Kind.DEFERRED, "It is waiting: " + stored.standing().reason());
            return;
        }
        if (read == null || !fetched.isAs(read.fingerprint(), read.updatedAt())) {
            recheck();
            // The books may have taken in a change that came after its page was read.
            Instant changedAt =
                    read != null && read.updatedAt().isAfter(order.updatedAt()) ? read.updatedAt() : order.updatedAt();
            if (audit.progress().hasSweptPast(step.domain(), changedAt.plus(GRACE))) {
                add(
                        Kind.NOT_BOOKED,
                        null,
                        "Shopify has a state of the order that neither a webhook nor the sweep brought. It is being read now.");
            }
            putOff(Kind.DEFERRED, "Its latest change has yet to be read.");
            return;
        }
        if (isBehindTheBooks(order, stored)) {
            recheck();
            putOff(Kind.DEFERRED, "Shopify shows it without a sale or a payment that it showed moments ago.");
            return;
        }
        if (stored.mayFallDueUnder(policy.invoiceOn())) {
            recheck();
            putOff(Kind.DEFERRED, "It has yet to be read under the shop's invoiceOn as it is now.");
            return;
        }
        Basis basis = stored.booked().basis();
        var comparison = new Comparison(
                basis.imported() ? order.backdated() : order,
                sums,
                new Policy(
                        requireNonNullElse(basis.invoiceOn(), read.policy().invoiceOn()),
                        requireNonNullElse(basis.from(), policy.bookFrom())),
                past(basis));
        comparison.differences().forEach((kind, cause) -> explain(kind, cause, stored));
        if (comparison.hasUntaxedAdjustment()) {
            add(
                    Kind.NOTE,
                    null,
                    "A refund's adjustment carries no tax, though the order does. It is booked as Shopify has it.");
        }
    }

    private Comparison.Past past(Basis basis) {
        if (suspect.faults().stream().anyMatch(fault -> fault.kind() == Kind.TOTAL_DIFFERS)) {
            return Comparison.Past.AT_FAULT;
        }
        // An order keeps a trigger from the moment that it falls due under it.
        return basis.invoiceOn() == null ? Comparison.Past.NOT_KNOWN_AS_DUE : Comparison.Past.FELL_DUE;
    }

    /** A read that lags by less than a second has the same {@code updatedAt} as the state that it misses. */
    private boolean isBehindTheBooks(OrderSnapshot order, KnownOrder stored) {
        return order.updatedAt().plus(GRACE).isAfter(step.now())
                && stored.booked().isAheadOf(order);
    }

    private void explain(Kind kind, String difference, KnownOrder stored) {
        List<Settlement> settlements = stored.booked().settlements().stream()
                .filter(Settlement::departsFromThePlatform)
                .toList();
        if (stored.status() == OrderStatus.HELD) {
            add(
                    kind,
                    null,
                    difference + " It is held: "
                            + stored.standing().holds().stream()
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
