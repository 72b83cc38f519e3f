package dev.bookonce.relay;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Destination;
import java.util.List;

/** One kind of destination. A receiver only makes calls: the relay owns the lease, the position and what to do in doubt. */
public interface Receiver {

    /** What can be done about an entry that was sent, when no answer says what became of it. */
    enum InDoubt {
        SEND_AGAIN,
        /** Like {@link #SEND_AGAIN}, but the receiver can also refuse an entry for good, which stops the destination. */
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

    /** Makes one attempt with the first entry. A receiver that tolerates repeats may take the first few. */
    Answer send(List<FeedEntry> entries);

    /** Answers delivered if the receiver has the entry, and else not done. Called only for {@link InDoubt#LOOK_UP}. */
    default Answer lookUp(String entryId) {
        throw new UnsupportedOperationException("It is sent an entry again, and never asked");
    }
}
