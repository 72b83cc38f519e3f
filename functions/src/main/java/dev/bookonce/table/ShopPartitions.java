package dev.bookonce.table;

import java.time.Duration;

/** How one shop's keys are made. Each list is one partition, so nothing needs an index or a scan. */
public record ShopPartitions(String shop) {

    /** For how long deliveries and pushes are kept. */
    public static final Duration HISTORY_KEPT = Duration.ofDays(90);

    /** The shop that a partition key belongs to. */
    public static String shopOf(String partition) {
        return partition.substring(0, partition.indexOf('#'));
    }

    public <T> CellList<T> list(String name, RowFormat<T> format) {
        return new CellList<>(shop + "#" + name, "", format);
    }

    public <T> CellList<T> list(String name, Class<T> type) {
        return list(name, RowFormat.first(type));
    }

    /** A row of which each shop has only one. */
    public <T> Cell<T> state(String name, Class<T> type) {
        return list("state", type).cell(name);
    }

    /** What has happened to one order. */
    public <T> CellList<T> history(String orderId, String prefix, Class<T> type) {
        return new CellList<>(shop + "#order#" + orderId, prefix, type);
    }
}
