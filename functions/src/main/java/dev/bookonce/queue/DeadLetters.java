package dev.bookonce.queue;

/** The messages that failed too often on the queue of orders. */
public interface DeadLetters {

    /** About how many there are. */
    long count();

    /** Moves up to ten back to the queue, and returns how many it moved. */
    int redriveSome();
}
