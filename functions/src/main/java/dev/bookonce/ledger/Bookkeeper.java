package dev.bookonce.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.documents.BuyerChange;
import dev.bookonce.ledger.documents.DetailsSync;
import dev.bookonce.ledger.documents.ImportedHistory;
import dev.bookonce.ledger.documents.InvoiceBalances;
import dev.bookonce.ledger.documents.Invoicing;
import dev.bookonce.ledger.documents.Payments;
import dev.bookonce.ledger.documents.Uninvoiced;
import dev.bookonce.ledger.history.ChangeHistory;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.history.Imported;
import dev.bookonce.ledger.holds.AlteredSales;
import dev.bookonce.ledger.holds.BookedByHand;
import dev.bookonce.ledger.holds.CancelledOrders;
import dev.bookonce.ledger.holds.Completeness;
import dev.bookonce.ledger.holds.DeletedOrders;
import dev.bookonce.ledger.holds.MissingRate;
import dev.bookonce.ledger.holds.UnexplainedRefunds;
import dev.bookonce.ledger.holds.UnfinishedRefunds;
import dev.bookonce.ledger.observed.Belief;
import dev.bookonce.ledger.observed.DerivedSnapshot;
import dev.bookonce.ledger.observed.Discontinuity;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Rule;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.stock.OpenReturns;
import dev.bookonce.ledger.stock.StockPosition;
import dev.bookonce.ledger.tax.Treatments;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares an order with what it has booked, and returns what is missing.
 *
 * <p>Every rule goes by the order's history, not by when the order is read. So a second run finds nothing, and the documents are the
 * same whether the bookkeeper saw each step of the order or only the last.
 */
public final class Bookkeeper {
    /** Each rule sees what the rules before it have found. Entries are numbered, and holds are listed, in this order. */
    private static final List<Rule> RULES = List.of(
            UnexplainedRefunds::rule,
            Completeness::rule,
            AlteredSales::rule,
            MissingRate::rule,
            DetailsSync::rule,
            Invoicing::rule,
            Payments::rule,
            StockPosition::rule,
            BuyerChange::rule,
            ImportedHistory::rule,
            UnfinishedRefunds::rule,
            CancelledOrders::rule,
            OpenReturns::rule);

    /** Keeps the order's row small. Further holds appear as the listed ones are settled. */
    private static final int MOST_HOLDS = 25;

    private Bookkeeper() {}

    public static Review review(OrderSnapshot order, BookedSoFar booked, Policy policy, Instant now) {
        return Previews.of(more -> compare(order, booked.settled(more), policy, now, Ruling.NONE), now);
    }

    /**
     * For a shop that overwrites its orders. What the read adds to the order's observed history comes back in the review's basis.
     *
     * @param askedAt as {@link Belief} takes it
     */
    public static Review review(StatedOrder order, BookedSoFar booked, Policy policy, Instant now, Instant askedAt) {
        return Previews.of(more -> observe(order, booked.settled(more), policy, now, askedAt), now);
    }

    private static Review observe(StatedOrder order, BookedSoFar booked, Policy shops, Instant now, Instant askedAt) {
        Policy policy = policyOf(booked, shops);
        Optional<Standing> replaced = Discontinuity.ifReplaced(order, booked, policy);
        if (replaced.isPresent()) {
            return Review.of(replaced.get(), booked);
        }
        if (order.stage() == StatedOrder.Stage.TRASHED) {
            Basis basis = Discontinuity.unbookedInTheTrash(order, booked, policy)
                    .map(booked.basis()::withUnfinished)
                    .orElse(booked.basis());
            return deleted(order.platform(), booked.withBasis(basis), order.dateOf(order.updatedAt()));
        }
        Belief.Believed believed = new Belief(order, booked, policy, now, askedAt).believed();
        BookedSoFar believing = booked.withBasis(believed.basis());
        OrderSnapshot snapshot = DerivedSnapshot.of(order, believing);
        if (snapshot.agreements().isEmpty()) {
            Standing standing = outstanding(believed.ruling())
                    .orElse(Standing.skipped(
                            order.isSold()
                                    ? "It has no lines."
                                    : "It is not paid, and the shop has not taken it. It is booked if that changes."));
            return new Review(List.of(), standing, List.of(), believed.basis().withUnfinished(unfinished(standing)));
        }
        return compare(snapshot, believing, shops, now, believed.ruling());
    }

    /** @param first what has been found before any rule is run */
    private static Review compare(OrderSnapshot read, BookedSoFar booked, Policy shops, Instant now, Ruling first) {
        if (read.test()) {
            return Review.of(Standing.skipped("It is a test order."), booked);
        }
        Policy policy = policyOf(booked, shops);
        OrderSnapshot order = Imported.isHistory(read, booked, policy) ? read.backdated() : read;
        var facts = new OrderFacts(order, booked, policy, ChangeHistory.of(order, booked, policy), now, first);
        for (Rule rule : RULES) {
            facts = facts.after(rule.apply(facts));
        }
        Ruling ruling = facts.found();
        Standing standing = standing(facts);
        return new Review(ruling.missing(), standing, ruling.findings(), basis(facts, standing));
    }

    /** An order that the platform no longer has keeps its documents and gives up its reservation. */
    public static Review deleted(Platform platform, BookedSoFar booked, LocalDate today) {
        Basis basis = DeletedOrders.basis(booked.basis());
        return new Review(
                StockPosition.released(booked, today),
                DeletedOrders.standing(platform, booked.withBasis(basis)),
                List.of(),
                basis);
    }

    private static Basis basis(OrderFacts facts, Standing standing) {
        ChangeHistory history = facts.history();
        Basis before = facts.booked().basis();
        Completeness completeness = Completeness.of(facts);
        // The rate is kept for ever, so it is not taken while sales are still missing.
        BigDecimal rate = history.rate()
                .filter(known -> !completeness.clearance().isPending())
                .map(ExchangeRate::value)
                .orElse(before.rate());
        boolean keepsTrigger =
                history.due().filter(due -> !facts.isOpening(due.at())).isPresent()
                        || BookedByHand.covers(facts.order().placedAt(), facts.booked());
        String lastRetaxing = history.retaxings().lastSaleId();
        return new Basis(
                facts.policy().bookFrom(),
                facts.policy().atCutOver(),
                keepsTrigger ? history.trigger() : before.invoiceOn(),
                rate,
                BuyerChange.baseline(facts),
                BuyerChange.changedTo(facts),
                completeness.unbalancedSince(),
                Imported.isHistory(facts.order(), facts.booked(), facts.policy()),
                Uninvoiced.since(facts).orElse(null),
                InvoiceBalances.owedElsewhere(facts),
                Treatments.hasMoved(facts) ? before.retaxedInPlaceBy() : lastRetaxing,
                unfinished(standing),
                before.observed());
    }

    private static @Nullable String unfinished(Standing standing) {
        return standing.hasWorkOutstanding() ? standing.reason() : null;
    }

    /** The shop's policy with the cut-over that the order was booked under, unless the shop's cut-over is now earlier. */
    private static Policy policyOf(BookedSoFar booked, Policy shops) {
        Basis basis = booked.basis();
        Instant earlier = basis.from();
        return earlier == null || booked.isBlank() || shops.bookFrom().isBefore(earlier)
                ? shops
                : new Policy(shops.invoiceOn(), earlier, requireNonNullElse(basis.atCutOver(), shops.atCutOver()));
    }

    private static Standing standing(OrderFacts facts) {
        boolean nothingToBook =
                facts.found().missing().isEmpty() && facts.booked().isBlank();
        return outstanding(facts.found())
                .orElse(
                        nothingToBook && facts.isOpening(facts.order().placedAt())
                                ? Standing.skipped(
                                        "It was placed before bookFrom, and nothing to book has happened since.")
                                : Standing.BOOKED);
    }

    private static Optional<Standing> outstanding(Ruling ruling) {
        return ruling.holds().isEmpty()
                ? ruling.waits().stream().findFirst().map(Standing::waiting)
                : Optional.of(Standing.held(
                        ruling.holds().stream().distinct().limit(MOST_HOLDS).toList()));
    }
}
