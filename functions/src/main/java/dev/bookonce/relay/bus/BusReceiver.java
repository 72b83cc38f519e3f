package dev.bookonce.relay.bus;
import dev.bookonce.relay.Courier;
import dev.bookonce.relay.Cursor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.Bus;
import dev.bookonce.store.EntryFormat;
import dev.bookonce.relay.DestinationState;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.core.exception.SdkException;

/** Puts entries on the bus, without their personal data. */
record BusReceiver(Bus bus) implements Courier {
    private static final int MOST_ROUNDS = 3;

    @Override
    public void carry(List<FeedEntry> entries, Cursor cursor) {
        List<Bus.Event> batch = batch(entries);
        List<Bus.Event> refused = batch;
        String reason = "EventBridge refused an entry.";
        try {
            for (int round = 0; round < MOST_ROUNDS && !refused.isEmpty(); round++) {
                refused = bus.put(refused);
            }
        } catch (SdkException e) {
            reason = "EventBridge failed: " + e.getClass().getSimpleName() + ".";
        }
        DestinationState state = cursor.state();
        int taken = refused.isEmpty() ? batch.size() : batch.indexOf(refused.get(0));
        DestinationState next = taken == 0 ? state : state.at(state.position() + taken);
        if (refused.isEmpty()) {
            cursor.save(next);
        } else {
            cursor.retryLater(next, reason, Duration.ZERO);
        }
    }

    private static List<Bus.Event> batch(List<FeedEntry> entries) {
        var batch = new ArrayList<Bus.Event>();
        int bytes = 0;
        for (FeedEntry entry : entries.subList(0, Math.min(entries.size(), Bus.MOST_EVENTS))) {
            String detail = detail(EntryFormat.withoutPersonalData(entry));
            bytes += size(detail);
            if (bytes > Bus.MOST_BYTES && !batch.isEmpty()) {
                break;
            }
            batch.add(new Bus.Event(entry.type(), detail));
        }
        return batch;
    }

    /** A document too large for the bus goes without its lines, which the feed still has. */
    private static String detail(FeedEntry entry) {
        String whole = Json.write(entry);
        return size(whole) <= Bus.MOST_BYTES
                ? whole
                : Json.write(entry.with(entry.without("lines").data().put("linesOmitted", true)));
    }

    private static int size(String detail) {
        return detail.getBytes(UTF_8).length;
    }
}
