package dev.bookonce.feed;

/** A stretch of the feed, both ends included. */
record Span(long first, long last) {

    Span with(Span other) {
        return new Span(Math.min(first, other.first), Math.max(last, other.last));
    }
}
