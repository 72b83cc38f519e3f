package dev.bookonce.relay.odoo;

import static java.util.stream.Collectors.joining;

import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record that is to be created, in the columns of Odoo's {@code load}. */
final class NewRecord {
    private final Map<String, String> fields = new LinkedHashMap<>();
    private final List<Map<String, String>> lines = new ArrayList<>();
    private final String label;

    private NewRecord(String label) {
        this.label = label;
    }

    /**
     * @param label describes the record in a rehearsal
     * @param identity the same each time that this record is meant, and never for another
     */
    static NewRecord of(String label, @Nullable Object... identity) {
        return new NewRecord(label).set("id", "__import__.bookonce_" + Digest.of(identity));
    }

    /** For a part of another record. */
    static NewRecord line() {
        return new NewRecord("");
    }

    String label() {
        return label;
    }

    /** Null leaves the field empty, whatever Odoo would have filled in. PostgreSQL takes no NUL in text. */
    NewRecord set(String field, @Nullable Object value) {
        fields.put(field, Words.text(value).replace('\0', ' '));
        return this;
    }

    NewRecord link(String field, @Nullable Long id) {
        return set(field + "/.id", id);
    }

    NewRecord link(String field, Stream<Long> ids) {
        return set(field + "/.id", ids.distinct().map(String::valueOf).collect(joining(",")));
    }

    NewRecord add(String field, NewRecord line) {
        var columns = new LinkedHashMap<String, String>();
        line.fields.forEach((name, value) -> columns.put(field + "/" + name, value));
        lines.add(columns);
        return this;
    }

    List<String> ownColumns() {
        return List.copyOf(fields.keySet());
    }

    /** Its own fields and its first line, and then each further line. */
    Stream<Map<String, String>> rows() {
        var first = new LinkedHashMap<>(fields);
        lines.stream().findFirst().ifPresent(first::putAll);
        return Stream.concat(Stream.of(first), lines.stream().skip(1));
    }
}
