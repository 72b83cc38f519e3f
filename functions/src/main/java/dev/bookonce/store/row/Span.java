package dev.bookonce.store.row;

/** A stretch of the feed, both ends included. */
public record Span(long first, long last) {

    public Span with(Span other) {
        return new Span(Math.min(first, other.first), Math.max(last, other.last));
    }
}
