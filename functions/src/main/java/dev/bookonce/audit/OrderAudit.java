package dev.bookonce.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.audit.AuditState.Suspect;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.OrderReads;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one order: its feed entries against each other, and their sums against the platform. */
final class OrderAudit {
    /** How long a change may take to reach the platform's search index, and then the books. */
    private static final Duration GRACE = Duration.ofMinutes(30);

    private final OrderRepository orders;
    private final Feed feed;
    private final OrderReads reads;
    private final JobProgress progress;
    private final JobStep step;
    private final Suspect suspect;
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable String name;

    OrderAudit(
            OrderRepository orders, Feed feed, OrderReads reads, JobProgress progress, JobStep step, Suspect suspect) {
        this.orders = orders;
        this.feed = feed;
        this.reads = reads;
        this.progress = progress;
        this.step = step;
        this.suspect = suspect;
    }

    /** @param answer must be fetched before this call, so that the books are at least as new as the answer */
    ShopAnswer<List<Finding>> findings(OrderAnswer answer) {
        KnownOrder stored = orders.findOrUnseen(step.shop().listed(), suspect.orderId());
        // An order that cannot be read holds up the audit only until the books list it as waiting or held.
        if (answer instanceof NotNow why && !stored.standing().hasWorkOutstanding()) {
            return readAgain().flatMap(done -> ShopAnswer.withheld(why));
        }
        name = answer instanceof OrderAnswer.Found found ? found.order().name() : stored.name();
        var seqs = new TreeSet<Long>(Lists.joined(stored.entries(), suspect.entries()));
        List<FeedEntry> entries = feed.at(List.copyOf(seqs));
        var sums = new FeedSums(entries);

        sums.repeats().forEach((seq, what) -> addBookedTwice(seq, " books " + what + " a second time."));
        entries.stream()
                .map(FeedEntry::seq)
                .filter(seq ->
                        !stored.entries().contains(seq) && !sums.repeats().containsKey(seq))
                .forEach(seq -> addBookedTwice(seq, " names the order, and is not among those that it booked."));
        Stream.ofNullable(stored.lastRead())
                .flatMap(read -> read.findings().stream())
                .forEach(note -> add(Kind.NOTE, note));
        return (answer instanceof OrderAnswer.Found found ? compare(found, stored, sums) : notShown(answer, stored))
                .map(done -> findings);
    }

    private ShopAnswer<?> notShown(OrderAnswer answer, KnownOrder stored) {
        String refusal = answer instanceof NotNow why
                ? why.reason()
                : answer instanceof OrderAnswer.TooLarge large ? large.reason() : null;
        if (stored.status() == OrderStatus.BOOKED && refusal == null) {
            // The order has been deleted, which no listing shows.
            return readAgainFirst(step.platform() + " no longer shows it. It is being read again.");
        }
        boolean accountedFor =
                stored.status() == OrderStatus.SKIPPED || stored.standing().saysDeleted();
        if (!accountedFor || (refusal != null && stored.booked().settlements().isEmpty())) {
            putOff(
                    Kind.UNCHECKED,
                    "It could not be checked. " + requireNonNullElse(refusal, step.platform() + " does not show it."));
        } else if (stored.standing().saysDeleted()) {
            // Deleting an order does not correct its sums, but leaves nothing to be booked.
            keepFaults(kind -> kind != Kind.NOT_BOOKED);
        }
        return ShopAnswer.DONE;
    }

    private ShopAnswer<?> readAgain() {
        return reads.read(step, Stream.of(suspect.orderId()), Message.Recheck.Reason.AUDIT);
    }

    private ShopAnswer<?> readAgainFirst(String why) {
        putOff(Kind.DEFERRED, why);
        return readAgain();
    }

    private ShopAnswer<?> compare(OrderAnswer.Found found, KnownOrder stored, FeedSums sums) {
        ShownOrder order = found.order();
        LastRead read = stored.lastRead();
        if (order.test()) {
            return ShopAnswer.DONE;
        }
        if (stored.status() == OrderStatus.WAITING) {
            putOff(Kind.DEFERRED, "It is waiting: " + stored.standing().reason());
            return ShopAnswer.DONE;
        }
        if (order instanceof StatedOrder
                && read != null
                && read.updatedAt().equals(order.updatedAt())
                && !found.isAs(read.fingerprint(), read.updatedAt())) {
            return readAgainFirst(
                    "It has changed in a way that moves no date, which no sweep could show. It is being read again.");
        }
        if (read == null || !found.isAs(read.fingerprint(), read.updatedAt())) {
            // The books may have taken in a change that came after its page was read.
            Instant changedAt = read == null ? order.updatedAt() : Bounds.max(read.updatedAt(), order.updatedAt());
            return readAgain().map(done -> noteUnread(changedAt));
        }
        if (order instanceof OrderSnapshot snapshot && isBehindTheBooks(snapshot, stored)) {
            return readAgainFirst(
                    step.platform() + " shows it without a sale or a payment that it showed moments ago.");
        }
        if (stored.mayFallDueUnder(step.shop().policy().invoiceOn())) {
            return readAgainFirst("It has yet to be read under the shop's invoiceOn as it is now.");
        }
        Basis basis = stored.booked().basis();
        var policy = new Policy(
                requireNonNullElse(basis.invoiceOn(), read.policy().invoiceOn()),
                requireNonNullElse(basis.from(), step.shop().bookFrom()));
        return order instanceof StatedOrder stated
                ? compare(stated, stored, sums, policy)
                : compare((OrderSnapshot) order, stored, sums, policy);
    }

    private ShopAnswer<?> compare(OrderSnapshot order, KnownOrder stored, FeedSums sums, Policy policy) {
        Basis basis = stored.booked().basis();
        var comparison = new Comparison(basis.imported() ? order.backdated() : order, sums, policy, past(basis));
        comparison.differences().forEach((kind, cause) -> explain(kind, cause, stored, kind == Kind.TOTAL_DIFFERS));
        if (comparison.hasUntaxedAdjustment()) {
            add(
                    Kind.NOTE,
                    "A refund's adjustment carries no tax, though the order does. It is booked as " + step.platform()
                            + " has it.");
        }
        return ShopAnswer.DONE;
    }

    /** Such an order's lines can change while its fingerprint stays, so one that differs is also read again. */
    private ShopAnswer<?> compare(StatedOrder order, KnownOrder stored, FeedSums sums, Policy policy) {
        if (order.stage() == StatedOrder.Stage.TRASHED) {
            keepFaults(kind -> kind != Kind.NOT_BOOKED);
            return ShopAnswer.DONE;
        }
        Basis basis = stored.booked().basis();
        boolean edited = basis.observed() != null && basis.observed().wasEdited();
        Map<Kind, String> differences = new StatedComparison(order, sums, policy, past(basis), edited).differences();
        differences.forEach((kind, cause) -> explain(kind, cause, stored, true));
        return differences.isEmpty() ? ShopAnswer.DONE : readAgain();
    }

    private List<Finding> noteUnread(Instant changedAt) {
        if (progress.hasSweptPast(step.domain(), changedAt.plus(GRACE))) {
            add(
                    Kind.NOT_BOOKED,
                    step.platform()
                            + " has a state of the order that neither a webhook nor the sweep brought. It is being read now.");
        }
        putOff(Kind.DEFERRED, "Its latest change has yet to be read.");
        return findings;
    }

    /** The last audit's faults stand, since nothing has shown them to be put right. */
    private void putOff(Kind kind, String why) {
        keepFaults(any -> true);
        add(kind, why);
    }

    private void keepFaults(Predicate<Kind> wanted) {
        Set<Kind> foundAgain = findings.stream().map(Finding::kind).collect(toSet());
        suspect.faults().stream()
                .filter(fault -> wanted.test(fault.kind()) && !foundAgain.contains(fault.kind()))
                .forEach(findings::add);
    }

    private Comparison.Past past(Basis basis) {
        if (suspect.faults().stream().anyMatch(fault -> fault.kind() == Kind.TOTAL_DIFFERS)) {
            return Comparison.Past.AT_FAULT;
        }
        // An order keeps its invoiceOn from the moment that it falls due.
        return basis.invoiceOn() == null ? Comparison.Past.NOT_KNOWN_AS_DUE : Comparison.Past.FELL_DUE;
    }

    /** A read that lags by less than a second has the same {@code updatedAt} as the state that it misses. */
    private boolean isBehindTheBooks(OrderSnapshot order, KnownOrder stored) {
        return order.updatedAt().plus(GRACE).isAfter(step.now())
                && stored.booked().isAheadOf(order);
    }

    /** @param canBeSettled whether a person's decision on a hold can account for such a difference */
    private void explain(Kind kind, String difference, KnownOrder stored, boolean canBeSettled) {
        Optional<Settlement> settled = stored.settledByHand();
        if (stored.status() == OrderStatus.HELD) {
            String reasons =
                    stored.standing().holds().stream().map(Hold::reason).collect(joining(" "));
            add(kind, difference + " It is held: " + reasons);
        } else if (canBeSettled && settled.isPresent()) {
            add(Kind.NOTE, difference + " It was settled by " + settled.get().by() + ".");
        } else {
            add(kind, difference);
        }
    }

    private void add(Kind kind, String cause) {
        findings.add(new Finding(kind, suspect.orderId(), name, null, cause));
    }

    private void addBookedTwice(long seq, String how) {
        findings.add(new Finding(Kind.BOOKED_TWICE, suspect.orderId(), name, seq, "Entry " + seq + how));
    }
}
