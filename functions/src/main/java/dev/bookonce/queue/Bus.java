package dev.bookonce.queue;

import java.util.List;

/** The EventBridge bus that every feed entry goes to. */
public interface Bus {

    int MOST_EVENTS = 10;

    /** The limit on the details of all events in one call, safely under EventBridge's 1 MB. */
    int MOST_BYTES = 900_000;

    /** Returns the events that were not taken: a call can succeed and still refuse some. */
    List<Event> put(List<Event> events);

    record Event(String type, String detail) {}
}
