package dev.bookonce.stats;

import java.time.Instant;

/** The tally has counted every earlier minute of the logs, and so many lines of this one. */
record TallyPlace(Instant minute, int lines) {
    TallyPlace notBefore(Instant earliest) {
        return minute.isBefore(earliest) ? new TallyPlace(earliest, 0) : this;
    }
}
