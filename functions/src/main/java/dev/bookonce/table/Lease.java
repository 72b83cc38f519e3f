package dev.bookonce.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A claim that lapses by itself, in case its holder dies. */
public record Lease(Instant until) {

    /** Takes the lease. Empty if it is still held, or if someone else has just taken it. */
    public static Optional<Read<Lease>> take(Read<Lease> last, Table table, Instant now, Duration length) {
        return last.value().filter(lease -> lease.until().isAfter(now)).isPresent()
                ? Optional.empty()
                : last.save(table, new Lease(now.plus(length)));
    }
}
