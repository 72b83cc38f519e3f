package dev.bookonce.relay;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Destination;
import java.util.List;

/** One kind of destination. It only makes calls: the lease, the position and what to do in doubt are the relay's. */
public interface Receiver {

    /** What can be done about an entry that was sent, when no answer says what became of it. */
    enum InDoubt {
        SEND_AGAIN,
        /** As that, but it can also refuse an entry for good, which stops it. */
        SEND_AGAIN_UNLESS_REFUSED,
        LOOK_UP,
        ASK_A_PERSON;

        boolean allowsRepeats() {
            return this == SEND_AGAIN || this == SEND_AGAIN_UNLESS_REFUSED;
        }
    }

    InDoubt inDoubt();

    default Destination.Start start() {
        return Destination.Start.BEGINNING;
    }

    /** Whether each push and its reply are kept, for the order's timeline. */
    boolean hasPushesKept();

    /** Makes one attempt with the first of the entries. A receiver that can be sent them again may take the first few. */
    Answer send(List<FeedEntry> entries);

    /** Delivered if it has the entry, and not done if it has not. It is called only where {@link #inDoubt} says so. */
    default Answer lookUp(String entryId) {
        throw new UnsupportedOperationException("It is sent an entry again, and never asked");
    }
}
