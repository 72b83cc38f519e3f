package dev.bookonce.feed;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.LocalDate;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Keeps new entries out of a closed period: what happened in it is dated on the first open day. */
record ClosedPeriod(LocalDate through) {
    void keepOut(EntryType type, ObjectNode data) {
        if (type != EntryType.DOCUMENT_UPDATED) {
            Stream.of("date", "dueDate").forEach(field -> move(data, field));
            data.path("lines").forEach(line -> move((ObjectNode) line, "date"));
        } else if (isClosed(data, "date")) {
            data.put(FeedEntry.AFTER_CLOSING, true);
        }
    }

    LocalDate dateFor(LocalDate day) {
        return day.isAfter(through) ? day : through.plusDays(1);
    }

    private void move(ObjectNode owner, String field) {
        if (isClosed(owner, field)) {
            owner.put(field, through.plusDays(1).toString());
        }
    }

    private boolean isClosed(ObjectNode owner, String field) {
        return owner.hasNonNull(field)
                && !LocalDate.parse(owner.path(field).asString()).isAfter(through);
    }
}
