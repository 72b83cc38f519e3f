package dev.bookonce.contract.api;
import org.jspecify.annotations.Nullable;
import java.time.Instant;

/** The last attempt to give one entry to one destination, with the HTTP status and the start of the reply if one came. */
public record PushView(String destination, long seq, Instant at, State state, @Nullable Integer status, @Nullable String reply) {

 public String inWords() { return "entry " + seq + ", " + Words.label(state) + (status == null ? "" : ", HTTP " + status); }

public enum State { SENDING, DELIVERED,
 /** The destination has certainly not booked it. */
 NOT_DONE, UNKNOWN,
 /** By a person. */
 SKIPPED }
}
