package dev.bookonce.runtime;

import java.time.Instant;
import java.util.List;

/** What ingest and the processor have logged about deliveries. */
public interface Logs {
    /** @param id the same each time that the line is read */
    record Line(String id, Instant at, String text) {}

    /** The lines from {@code from} up to but excluding {@code before}, in any order. Lines about other things may be among them. */
    List<Line> between(Instant from, Instant before);
}
