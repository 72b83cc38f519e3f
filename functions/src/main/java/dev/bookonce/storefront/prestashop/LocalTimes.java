package dev.bookonce.storefront.prestashop;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.Locale;
import java.util.Optional;

/** The shop's times, which have no offset. So each autumn, one hour of them comes twice. */
record LocalTimes(ZoneId zone) {
    static final String FIRST = "1970-01-01 00:00:00";
    static final String LAST = "9999-01-01 00:00:00";

    private static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    /**
     * All times of the hour that comes twice are taken for its end. So a later one never seems the earlier, and nothing slips to before
     * the cut-over. Empty if the row has no date there.
     */
    Optional<Instant> find(Row row, String field) {
        return local(row, field)
                .map(time -> Optional.ofNullable(zone.getRules().getTransition(time))
                        .filter(ZoneOffsetTransition::isOverlap)
                        .map(ZoneOffsetTransition::getDateTimeBefore)
                        .orElse(time)
                        .atZone(zone)
                        .toInstant());
    }

    Instant of(Row row, String field) {
        return find(row, field).orElseThrow(() -> row.node().garbled(field));
    }

    Instant changedAt(Row order) {
        return find(order, "date_upd").orElseGet(() -> of(order, "date_add"));
    }

    /** The earliest that the shop's clock shows at that moment or afterwards. */
    String from(Instant moment) {
        LocalDateTime local = LocalDateTime.ofInstant(moment, zone);
        return FORMAT.format(Optional.ofNullable(zone.getRules().getTransition(local))
                .map(ZoneOffsetTransition::getDateTimeAfter)
                .orElse(local));
    }

    /** The last second before that moment. */
    String before(Instant moment) {
        return FORMAT.format(LocalDateTime.ofInstant(moment.minusSeconds(1), zone));
    }

    private static Optional<LocalDateTime> local(Row row, String field) {
        return Optional.ofNullable(row.text(field))
                .filter(text -> !text.startsWith("0000"))
                .map(any -> row.node().parsed(field, text -> LocalDateTime.parse(text, FORMAT)));
    }
}
