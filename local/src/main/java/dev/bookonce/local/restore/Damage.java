package dev.bookonce.local.restore;

import java.util.Optional;
import java.util.function.Supplier;

/** A table that needs restoring may have rows that cannot be read. */
final class Damage {
    private Damage() {}

    /** Empty if the read meets a damaged row. A failure of AWS is thrown. */
    static <T> Optional<T> unless(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (IllegalStateException unreadable) {
            return Optional.empty();
        }
    }
}
