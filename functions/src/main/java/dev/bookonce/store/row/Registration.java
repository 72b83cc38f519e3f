package dev.bookonce.store.row;

import dev.bookonce.platform.settings.Destination;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * That a shop exists. It holds no secret, so it can be read for any name that a stranger makes up.
 *
 * @param settingsDigest changes with the settings, and tells a function when to read the secret again
 * @param backfilledFrom the earliest back-fill, which moves the cut-over back to it
 * @param removed its settings are gone and its books remain
 */
public record Registration(
        String domain,
        Instant addedAt,
        String settingsDigest,
        List<String> destinations,
        @Nullable Instant backfilledFrom,
        boolean removed) {

    public Registration backfilling(Instant from) {
        Instant earliest = backfilledFrom != null && backfilledFrom.isBefore(from) ? backfilledFrom : from;
        return new Registration(domain, addedAt, settingsDigest, destinations, earliest, removed);
    }

    public Registration asRemoved() {
        return new Registration(domain, addedAt, "", List.of(), backfilledFrom, true);
    }

    /** The bus, and then its own. */
    public List<String> allDestinations() {
        return Stream.concat(Stream.of(Destination.BUS), destinations.stream()).toList();
    }
}
