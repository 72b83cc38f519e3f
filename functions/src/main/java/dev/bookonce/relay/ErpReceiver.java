package dev.bookonce.relay;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.feed.FeedEntry;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A receiver whose books BookOnce can read. The methods that call the ERP throw {@link ErpTrouble}, except {@link #check}. */
public interface ErpReceiver extends Receiver {
    /** Tries all that booking needs, names the fix for whatever fails, and changes nothing. */
    CheckReport check();

    /** A digest of the settings that {@link #requireFit} checks. */
    String settingsDigest();

    /** Runs the part of the check that must pass before anything is sent. */
    void requireFit();

    /** @param stillOurs is asked before each call while the ERP limits the rate of calls, and ends the work by answering false */
    void whileSlowedDown(BooleanSupplier stillOurs);

    /** What will soon stop the destination, unless a person acts. */
    List<String> risks();

    /** What sending the entries would create, a line for each record. It changes nothing. */
    List<String> rehearse(List<FeedEntry> entries);

    /**
     * How the ERP's records now differ from the entries that it took, by position.
     *
     * @param posted what the {@link Answer.Receipt receipts} had, by position
     * @param delivered the position up to which the ERP has been sent every entry
     */
    Map<Long, String> differences(List<FeedEntry> entries, Map<Long, Map<String, BigDecimal>> posted, long delivered);

    /** The positions of the entries whose records have been changed in the ERP since that time. */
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
