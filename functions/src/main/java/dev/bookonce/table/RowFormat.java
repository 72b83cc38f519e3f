package dev.bookonce.table;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.StoredJson;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/**
 * How one type of row is stored. A row of an older format is upgraded as it is read.
 *
 * @param upgrades the first takes format 1 to format 2, and so on
 */
public record RowFormat<T>(Class<T> type, List<Consumer<ObjectNode>> upgrades) {

    /** For a type that has only one format. */
    public static <T> RowFormat<T> first(Class<T> type) {
        return new RowFormat<>(type, List.of());
    }

    int number() {
        return 1 + upgrades.size();
    }

    T read(Row row) {
        if (row.format() > number()) {
            throw new IllegalStateException(
                    row.key() + " is in format " + row.format() + ", from a later BookOnce than this");
        }
        return StoredJson.read(row.format() == number() ? row.json() : upgraded(row), type, row.key());
    }

    private String upgraded(Row row) {
        ObjectNode json = StoredJson.read(row.json(), ObjectNode.class, row.key());
        try {
            upgrades.subList(row.format() - 1, upgrades.size()).forEach(upgrade -> upgrade.accept(json));
        } catch (RuntimeException e) {
            throw new IllegalStateException(row.key() + " cannot be upgraded from format " + row.format(), e);
        }
        return Json.write(json);
    }
}
