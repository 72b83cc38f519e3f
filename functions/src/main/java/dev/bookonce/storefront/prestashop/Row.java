package dev.bookonce.storefront.prestashop;

import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Node;
import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One row of a reply. Nearly every value comes as text, and 0 stands for no id. */
record Row(Node node) {
    static final Comparator<String> BY_NUMBER = Comparator.comparing(BigInteger::new);
    static final Comparator<Row> BY_ID = Comparator.comparing(Row::id, BY_NUMBER);

    String id() {
        return id("id");
    }

    String id(String field) {
        return findId(field).orElseThrow(() -> node.garbled(field));
    }

    Optional<String> findId(String field) {
        return node.find(field).flatMap(value -> Ids.parse(value.json()));
    }

    /** Null if it is blank. Of a text in several languages, the first. */
    @Nullable
    String text(String field) {
        JsonNode value = node.json().path(field);
        JsonNode one = value.isArray() ? value.path(0).path("value") : value;
        String text = one.isString() || one.isNumber() ? one.asString() : "";
        return text.isBlank() ? null : text;
    }

    BigDecimal amount(String field) {
        return node.decimal(field);
    }

    int count(String field) {
        BigDecimal count = amount(field);
        if (count.compareTo(BigDecimal.valueOf(count.intValue())) != 0) {
            throw node.garbled(field);
        }
        return count.intValue();
    }

    boolean flag(String field) {
        return "1".equals(text(field));
    }

    /** The shop leaves out an association that has no rows. */
    List<Row> associated(String name) {
        return node.find("associations").flatMap(all -> all.find(name)).map(Node::items).orElse(List.of()).stream()
                .map(Row::new)
                .toList();
    }

    /** One mark of a fingerprint, which differs when any of these fields does. */
    String mark(String kind, String fields) {
        return kind
                + Digest.of(Stream.of(fields.split(",")).map(this::text).toList())
                        .substring(0, 10);
    }
}
