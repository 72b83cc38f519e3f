package dev.bookonce.queue;

/** The messages that failed too often on the queue of orders. */
public interface DeadLetters {

    /** About how many there are. */
    long count();

    /** Moves up to ten messages back to the queue of orders, and returns how many were moved. */
    int redriveSome();
}
