package dev.bookonce.orders.store;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.storefront.Fingerprints;
import dev.bookonce.support.Lists;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What other features may know of an order. */
public interface KnownOrder {
    String id();

    /** Null until the platform has shown the order. */
    @Nullable
    LastRead lastRead();

    Standing standing();

    BookedSoFar booked();

    /** Whether the rate limit kept a worker from reading it. */
    boolean awaitsTheCatchUp();

    /** The feed positions of its entries. */
    List<Long> entries();

    /** If the time of its placing is not known, the time of its last change of status stands in. */
    boolean wasPlacedBy(Instant moment);

    /** The last decision of a person's after which its documents may rightly differ from the shop's figures. */
    default Optional<Settlement> settledByHand() {
        return Lists.last(booked().settlements().stream()
                .filter(settlement -> settlement.departsFromThePlatform()
                        // A shop that keeps no ledger has only its total, from which lines that do not add up depart.
                        || (booked().basis().observed() != null
                                && settlement.hold().kind() == HoldKind.UNBALANCED))
                .toList());
    }

    default OrderStatus status() {
        return standing().status();
    }

    /** Until the order has been read, this is the name that its webhook gave. */
    @Nullable
    String name();

    /** Whether the books were made from the order as this fingerprint has it, under these settings. */
    default boolean matches(String fingerprint, Policy policy) {
        LastRead read = lastRead();
        return read != null && Fingerprints.covers(read.fingerprint(), fingerprint) && policy.equals(read.policy());
    }

    /** Whether it has no invoice, and needs another read: its last was under another trigger, or before uninvoiced orders were listed. */
    default boolean mayFallDueUnder(InvoiceOn trigger) {
        LastRead read = lastRead();
        Basis basis = booked().basis();
        return read != null
                && read.fingerprint() != null
                && (read.policy().invoiceOn() != trigger || (read.inFormat1() && hasMoneyOrShipments()))
                && basis.invoiceOn() == null
                && booked().sales().isEmpty()
                && !read.updatedAt()
                        .isBefore(requireNonNullElse(basis.from(), read.policy().bookFrom()));
    }

    private boolean hasMoneyOrShipments() {
        return !booked().transactions().isEmpty() || booked().stock().stream().anyMatch(move -> move.onHand() != 0);
    }
}
