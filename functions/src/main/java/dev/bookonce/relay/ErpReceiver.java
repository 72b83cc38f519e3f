package dev.bookonce.relay;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.feed.FeedEntry;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A receiver whose books BookOnce knows, and so can look into. But for {@link #check}, these throw {@link ErpTrouble}. */
public interface ErpReceiver extends Receiver {
    /** Tries all that booking needs, names the fix for whatever fails, and changes nothing. */
    CheckReport check();

    /** Changes when anything does that {@link #requireFit} tries. */
    String settingsDigest();

    /** The part of the check that must pass before anything is sent. */
    void requireFit();

    /** @param stillOurs is asked before each call while the ERP has them come slowly, and ends the work if it says no */
    void whileSlowedDown(BooleanSupplier stillOurs);

    /** What will stop it soon, unless a person acts. */
    List<String> risks();

    /** What sending the entries would create, a line for each record. It changes nothing. */
    List<String> rehearse(List<FeedEntry> entries);

    /**
     * How the records of entries that it took now differ from them, by position.
     *
     * @param posted what the {@link Answer.Receipt receipts} had, by position
     * @param delivered the position up to which it has been sent all
     */
    Map<Long, String> differences(List<FeedEntry> entries, Map<Long, Map<String, BigDecimal>> posted, long delivered);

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
