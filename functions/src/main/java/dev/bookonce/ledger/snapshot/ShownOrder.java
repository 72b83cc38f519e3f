package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** An order as one read shows it: with its history, or only as it is now. */
public sealed interface ShownOrder permits OrderSnapshot, StatedOrder {
    Platform platform();

    String id();

    String name();

    boolean test();

    Instant createdAt();

    Instant updatedAt();

    ZoneId zone();

    String currency();

    /** What the shop says that the order comes to now. */
    Money currentTotal();

    Details details();

    /** Whether some of its goods are still to be shipped. */
    boolean reservesStock();

    /** The same order, with what the settings say of the seller in place of what the shop does. */
    ShownOrder soldBy(Seller stated);

    default LocalDate dateOf(Instant moment) {
        return LocalDate.ofInstant(moment, zone());
    }
}
