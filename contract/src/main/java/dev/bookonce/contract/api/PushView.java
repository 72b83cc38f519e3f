package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last attempt to give one entry to one destination, with the HTTP status and the start of the reply if one came. */
@RecordBuilder
public record PushView(
        String destination,
        long seq,
        Instant at,
        State state,
        @Nullable Integer status,
        @Nullable String reply,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        List<Link> links)
        implements PushViewBuilder.With {
    /** A record that the entry became in an ERP. */
    public record Link(String name, URI url) {}

    public String inWords() {
        return "entry " + seq + ", " + Words.label(state) + (status == null ? "" : ", HTTP " + status);
    }

    public enum State {
        @JsonProperty("sending")
        SENDING,
        @JsonProperty("delivered")
        DELIVERED,
        /** The destination has certainly not booked it. */
        @JsonProperty("not_done")
        NOT_DONE,
        @JsonProperty("unknown")
        UNKNOWN,
        /** By a person. */
        @JsonProperty("skipped")
        SKIPPED
    }
}
