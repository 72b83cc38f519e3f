package dev.bookonce.contract.api;

/** @param position the last entry that it has, or that a person skipped */
public record DestinationView(String name, State state, long position, long behind, @Nullable String reason, @Nullable Instant failingSince, @Nullable Instant retryAt, @Nullable PushView lastPush) {

 public enum State { CURRENT, CATCHING_UP, RETRYING, STOPPED }
}
