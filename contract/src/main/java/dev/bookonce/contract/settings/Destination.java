package dev.bookonce.contract.settings;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.contract.feed.FeedEntry;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** Somewhere that the feed is pushed to. */
public sealed interface Destination {
    /** The name under which every shop's feed also goes to the EventBridge bus. */
    String BUS = "eventbridge";

    String name();

    URI url();

    Start start();

    /**
     * Where a destination begins. It has the earlier entries already, so they are not sent.
     *
     * @param startAfter the last feed position that is not sent
     * @param startOn the first date that is sent
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Start(@Nullable Long startAfter, @Nullable LocalDate startOn) {
        public static final Start BEGINNING = new Start(null, null);

        public long position() {
            return requireNonNullElse(startAfter, 0L);
        }

        /** The closing of a period has no date, and is always sent. */
        public boolean takesIn(FeedEntry entry) {
            return entry.seq() > position()
                    && (startOn == null
                            || !entry.data().has("date")
                            || !entry.date().isBefore(startOn));
        }
    }

    /**
     * An HTTPS receiver of the user's own.
     *
     * @param idempotent whether it honours {@code Idempotency-Key}, so that an entry can be sent again without harm
     * @param lookupUrl where to ask whether it has an entry, with {@code {id}} standing for the entry's id
     */
    record Webhook(
            String name,
            URI url,
            String secret,
            boolean idempotent,
            @Nullable String lookupUrl,
            @JsonUnwrapped Start start)
            implements Destination {
        @Override
        public String toString() {
            return "the destination " + name;
        }
    }

    /**
     * @param apiKey null in stored settings, since it has a secret of its own
     * @param taxes the name of Odoo's tax, keyed by BookOnce's account or, for an untaxed line, by its class
     * @param locations the full name of Odoo's stock location, keyed by the id of the shop's location
     * @param stock whether stock moves are sent
     * @param bookedOnce the names of journal entries, made by hand on a clearing account, that no statement has again
     * @param bookedOnceThrough by gateway, the day up to which that holds for all but the bank statement's
     */
    @RecordBuilder
    record Odoo(
            String name,
            URI url,
            String database,
            @Nullable String apiKey,
            NavigableMap<String, String> taxes,
            NavigableMap<String, String> locations,
            boolean stock,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> bookedOnce,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) NavigableMap<String, LocalDate> bookedOnceThrough,
            @JsonUnwrapped Start start)
            implements Destination, DestinationOdooBuilder.With {
        public static final String KIND = "odoo";

        /** The key in {@code taxes} for a reverse charge outside the EU, which a return has in a box of its own. */
        public static final String SERVICE_EXPORT = "service_export";

        @JsonProperty
        public String kind() {
            return KIND;
        }

        @Override
        public String toString() {
            return "the destination " + name;
        }
    }
}
