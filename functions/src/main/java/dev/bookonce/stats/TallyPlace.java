package dev.bookonce.stats;

import java.time.Instant;

/** How far the tally has counted: every minute before {@code minute}, and the first {@code lines} lines of that minute. */
record TallyPlace(Instant minute, int lines) {
    TallyPlace notBefore(Instant earliest) {
        return minute.isBefore(earliest) ? new TallyPlace(earliest, 0) : this;
    }
}
