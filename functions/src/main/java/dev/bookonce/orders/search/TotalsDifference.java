package dev.bookonce.orders.search;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Difference;
import dev.bookonce.contract.api.Difference.Kind;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.feed.Feed;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The one explanation of why an order's documents differ from the shop's total, for the order's page, the command and the trial. */
record TotalsDifference(Platform platform, OrderRow order, LastRead read, Feed feed) {
    Optional<Difference> find() {
        BigDecimal amount =
                new Money(order.booked().total().subtract(read.total()), read.currency()).writtenIn(read.currency());
        return amount.signum() == 0 ? Optional.empty() : Optional.of(explained(amount));
    }

    private Difference explained(BigDecimal amount) {
        if (order.standing().hasWorkOutstanding()) {
            boolean credited = order.standing().holds().stream()
                    .anyMatch(hold -> hold.key().kind() == HoldKind.REFUND_CHANGED);
            return new Difference(
                    amount,
                    Kind.UNFINISHED,
                    "It is " + Words.label(order.status()) + ", and what is in doubt is "
                            + (credited ? "still on its credit note." : "on no document yet."));
        }
        if (order.status() == OrderStatus.SKIPPED) {
            return new Difference(
                    amount, Kind.NOT_FOR_THE_BOOKS, Words.text(order.standing().reason()));
        }
        Observed observed = order.booked().basis().observed();
        if (observed != null
                && !order.booked().documents().isEmpty()
                && order.settledByHand().isEmpty()
                && !read.policy().isOpening(read.createdAt())) {
            return ofAnObservedOrder(amount, observed);
        }
        if (observed == null && !order.booked().documents().isEmpty() && isAdjustments(amount)) {
            return new Difference(
                    amount,
                    Kind.ADJUSTMENTS,
                    "A refund paid more or less than its goods were worth, or was of money alone. That is booked, and "
                            + platform + "'s total leaves it out.");
        }
        if (order.settledByHand().isPresent()) {
            return new Difference(
                    amount, Kind.SETTLED_BY_HAND, "A person settled a hold on it, which decided what was booked here.");
        }
        Basis basis = order.booked().basis();
        if (basis.imported()
                || read.createdAt()
                        .isBefore(requireNonNullElse(basis.from(), read.policy().bookFrom()))) {
            return new Difference(
                    amount,
                    Kind.BEFORE_CUT_OVER,
                    "It was placed before bookFrom, and only what has fallen due since is booked here.");
        }
        if (order.booked().documents().isEmpty() && basis.invoiceOn() == null) {
            return new Difference(amount, Kind.NOT_DUE, "Not yet due. It is invoiced once it is " + trigger() + ".");
        }
        return new Difference(
                amount,
                Kind.UNEXPLAINED,
                "Nothing on the order explains this. The audit compares it with " + platform + "'s ledger.");
    }

    private Difference ofAnObservedOrder(BigDecimal amount, Observed observed) {
        if (observed.wasEdited()
                && !observed.refunds().isEmpty()
                && order.booked().total().compareTo(observed.total()) > 0) {
            return new Difference(
                    amount,
                    Kind.ADJUSTMENTS,
                    "A refund paid out what an edit had already credited. " + platform
                            + "'s figures take that off twice, and the books once.");
        }
        return amount.abs().compareTo(BigDecimal.ONE) < 0
                        && order.booked().total().compareTo(observed.total()) == 0
                ? new Difference(
                        amount,
                        Kind.ADJUSTMENTS,
                        platform + " now rounds its totals to fewer places than when the order was booked.")
                : new Difference(
                        amount,
                        Kind.UNEXPLAINED,
                        "Nothing on the order explains this. The audit compares it with " + platform + "'s totals.");
    }

    /** The platform's total leaves out all adjustments, or only those of a refund with no lines. */
    private boolean isAdjustments(BigDecimal amount) {
        List<Document> documents = feed.at(order.entries()).stream()
                .filter(entry -> entry.type().issuesDocument())
                .map(FeedEntry::document)
                .toList();
        Stream<Document> ofMoneyAlone = documents.stream()
                .filter(document -> document.figures().lines().stream().allMatch(TotalsDifference::isAdjustment));
        return Stream.of(documents.stream(), ofMoneyAlone)
                .anyMatch(some -> amount.compareTo(
                                some.map(TotalsDifference::adjustments).reduce(BigDecimal.ZERO, BigDecimal::add))
                        == 0);
    }

    private static BigDecimal adjustments(Document document) {
        return document.heading()
                .kind()
                .signed(Line.sum(
                        document.figures().lines().stream()
                                .filter(TotalsDifference::isAdjustment)
                                .toList(),
                        Line::total));
    }

    private static boolean isAdjustment(Line line) {
        return line.kind() == LineKind.ADJUSTMENT;
    }

    private String trigger() {
        return switch (read.policy().invoiceOn()) {
            case CREATED -> "placed";
            case PAID -> "paid in full";
            case FULFILLED -> "shipped in full";
            case PAID_OR_FULFILLED -> "paid or shipped in full";
        };
    }
}
