package dev.bookonce.practice.shopify.admin;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A GraphQL object, whose fields are worked out only when selected. */
@FunctionalInterface
interface Node {
    /** A scalar, a node, a list of them, or {@link WithArguments}. */
    @Nullable
    Object get(String field);

    /** The value of a field that depends on its arguments. */
    @FunctionalInterface
    interface WithArguments {
        @Nullable
        Object given(Map<String, Object> arguments);
    }

    static Node of(Map<String, ?> fields) {
        return fields::get;
    }

    static Node count(int count, String precision) {
        return of(Map.of("count", count, "precision", precision));
    }

    static IllegalStateException unknown(String field) {
        return new IllegalStateException("The schema has a field " + field + " that nothing answers.");
    }
}
