package dev.bookonce.relay.odoo;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The terms of a search in Odoo, and several joined into one. Odoo wants the operators first, with no brackets. */
record Terms(List<?> parts) {

    static final List<Object> ACTIVE = where("active", "=", true);

    /** A term of a search. Its value is only ever compared, so with {@code =} and {@code in} no text is a pattern. */
    static List<Object> where(String field, String operator, Object value) {
        return List.of(field, operator, value);
    }

    /** Terms of which one must hold. There must be at least one. */
    static Terms anyOf(List<?> terms) {
        return new Terms(Stream.concat(Collections.nCopies(terms.size() - 1, "|").stream(), terms.stream())
                .toList());
    }

    static Terms allOf(Object... terms) {
        return new Terms(Stream.concat(Collections.nCopies(terms.length - 1, "&").stream(), Stream.of(terms))
                .toList());
    }

    static List<Object> domain(Object... terms) {
        return Stream.of(terms)
                .flatMap(term ->
                        term instanceof Terms several ? domain(several.parts().toArray()).stream() : Stream.of(term))
                .toList();
    }
}
