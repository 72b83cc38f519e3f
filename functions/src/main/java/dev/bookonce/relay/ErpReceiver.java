package dev.bookonce.relay;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A receiver whose books BookOnce knows, and so can look into. But for {@link #check}, these throw {@link ErpTrouble}. */
public interface ErpReceiver extends Receiver {
    /** Tries all that booking needs, names the fix for whatever fails, and changes nothing. */
    CheckReport check();

    /** What sending the entries would create, a line for each record. It changes nothing. */
    List<String> rehearse(List<FeedEntry> entries);

    /** How the records of entries that it took now differ from them, by position. */
    Map<Long, String> differences(List<FeedEntry> entries);

    /** The positions of the entries whose records have been changed since then. */
    List<Long> changedSince(Instant since);

    @Override
    default InDoubt inDoubt() {
        return InDoubt.SEND_AGAIN_UNLESS_REFUSED;
    }

    @Override
    default boolean hasPushesKept() {
        return true;
    }
}
