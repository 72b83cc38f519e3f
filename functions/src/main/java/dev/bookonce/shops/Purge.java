package dev.bookonce.shops;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.PurgeView;
import dev.bookonce.contract.api.PurgeView.State;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Deletes all that is stored of a removed shop, over as many requests as that takes. The first only marks the shop, which stops all new work
 * on it. Nothing is deleted until the work that had begun is over, since that could write a row that no later pass would find.
 *
 * @param contents deletes what the other features keep of the shop
 * @param workEndsBy gives the time by which all work that knew nothing of a mark made at that time is over
 */
public record Purge(
        SettingsChanges changes, Table table, Contents contents, UnaryOperator<Instant> workEndsBy, Clock clock) {
    /** Leaves the last calls time to end before the function's time-out. */
    private static final Duration TIME_TO_DELETE = Duration.ofSeconds(15);

    /** Outlasts the function, so that no request is still deleting when the domain is added again. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    public interface Contents {
        /** Returns whether all is gone. It can be called again at any point. */
        boolean delete(String shop, BooleanSupplier hasTime);
    }

    public PurgeView preview(String domain) {
        return view(registration(domain));
    }

    /** For a shop that a backup lists: whether its purge has begun since. Other books may have begun under its domain. */
    public boolean hasBegunFor(ListedShop backedUp) {
        return ShopRows.purged(backedUp).value(table).isPresent()
                || changes.shops()
                        .listed(backedUp.domain())
                        .filter(shop -> shop.purging() && shop.addedAt().equals(backedUp.addedAt()))
                        .isPresent();
    }

    /** The rows that a restore must leave as they are: those of these purged domains, and all that purges have left. */
    public static Predicate<Key> rowsToSpare(Set<String> domains) {
        return key -> ShopRows.outlastsAPurge(key) || key.parts().anyMatch(domains::contains);
    }

    public PurgeView run(String domain, Stranding stranding) {
        Registration shop = registration(domain);
        if (shop.purging() == null) {
            changes.unserved(requireRemoved(shop).listed(), List.of(), stranding, domain + " was not purged.");
            var begun = new Purging(clock.instant(), Instant.EPOCH, null);
            changes.shops()
                    .writer()
                    .amend(
                            domain,
                            latest -> latest.purging() == null
                                    ? requireRemoved(latest).withPurging(begun)
                                    : latest);
        }
        Read<Registration> read = ShopRows.registration(domain).read(table);
        Registration marked = read.value()
                .filter(latest -> latest.purging() != null)
                .orElseThrow(() -> Refusal.notFound("shop " + domain));
        if (waitsUntil(marked).isPresent()) {
            return view(marked);
        }
        Purging leased = requireNonNull(marked.purging())
                .withLeasedUntil(clock.instant().plus(LEASE))
                .withBooks(lastLookAt(marked));
        return read.save(table, marked.withPurging(leased))
                .map(this::deleteSome)
                .orElseGet(() -> view(marked));
    }

    private Purging.Books lastLookAt(Registration shop) {
        if (requireNonNull(shop.purging()).books() == null) {
            changes.series().noteSpent(shop, changes.series().lastNumbers(shop));
        }
        return books(shop);
    }

    private PurgeView deleteSome(Read<Registration> leased) {
        Registration shop = leased.value().orElseThrow();
        Registration released = shop.withPurging(requireNonNull(shop.purging()).withLeasedUntil(Instant.EPOCH));
        Instant deadline = clock.instant().plus(TIME_TO_DELETE);
        boolean gone = false;
        try {
            changes.shops().writer().forgetCredentials(shop.domain());
            gone = contents.delete(shop.domain(), () -> clock.instant().isBefore(deadline)) && unlist(leased);
            return gone ? view(released).withState(State.PURGED) : view(released);
        } finally {
            if (!gone) {
                var unused = leased.save(table, released);
            }
        }
    }

    private boolean unlist(Read<Registration> leased) {
        Registration shop = leased.value().orElseThrow();
        Write[] writes = Stream.concat(
                        Stream.of(
                                leased.delete(),
                                ShopRows.purged(shop.listed()).set(new ShopRows.Done(clock.instant()))),
                        ShopDirectory.lines(shop).keySet().stream().map(Write::deleting))
                .toArray(Write[]::new);
        String seller = shop.seller();
        if (seller == null) {
            return table.tryWrite(writes);
        }
        return changes.lock().ofSeller(seller, () -> {
            changes.series().forgetSpentIfLast(shop.domain(), seller);
            return table.tryWrite(writes);
        });
    }

    private Optional<Instant> waitsUntil(Registration shop) {
        return Optional.ofNullable(shop.purging())
                .map(purging -> Bounds.max(purging.leasedUntil(), workEndsBy.apply(purging.since())))
                .filter(clock.instant()::isBefore);
    }

    private PurgeView view(Registration shop) {
        Purging.Books books = books(shop);
        State state = shop.purging() != null ? State.PURGING : shop.removed() ? State.REMOVED : State.CONNECTED;
        return new PurgeView(
                shop.domain(),
                state,
                books.entries(),
                books.lastNumbers(),
                books.closedThrough(),
                waitsUntil(shop).orElse(null));
    }

    private Purging.Books books(Registration shop) {
        return Optional.ofNullable(shop.purging()).map(Purging::books).orElseGet(() -> {
            FeedHead head = changes.feeds().of(shop.domain()).head();
            return new Purging.Books(
                    head.seq(),
                    changes.series().lastNumbers(shop).stream()
                            .map(DocumentNumber::text)
                            .toList(),
                    head.closedThrough());
        });
    }

    private Registration registration(String domain) {
        return changes.shops().registration(domain).orElseThrow(() -> Refusal.notFound("shop " + domain));
    }

    private static Registration requireRemoved(Registration shop) {
        if (!shop.removed()) {
            throw Refusal.conflict(shop.domain()
                    + " is connected, and was not purged. Remove it first: bookonce shop remove " + shop.domain());
        }
        return shop;
    }
}
