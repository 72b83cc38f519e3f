package dev.bookonce.table;

import java.util.stream.Stream;

/** A row's place in the table. */
public record Key(String partition, String sort) {
    /** What stands between its hash signs. A row that is about a shop has the shop's domain among them. */
    public Stream<String> parts() {
        return Stream.of((partition + "#" + sort).split("#", -1));
    }
}
