package dev.bookonce.relay;
import dev.bookonce.relay.bus.BusReceiver;

import dev.bookonce.contract.feed.FeedEntry;
import java.util.List;

/** Carries entries to one kind of destination. */
sealed interface Courier permits BusReceiver, HttpCourier {

    /** Makes one attempt with the first of the entries, or the first few, and saves what came of it in the cursor. */
    void carry(List<FeedEntry> entries, Cursor cursor);
}
