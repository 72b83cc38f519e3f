package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next where to go on from; null at the end, though the last page may turn out empty
 */
@JsonPropertyOrder({"next", "items"}) // A reader can ask for the next page before it has gone through this one.
public record Page<T>(List<T> items, @Nullable String next) {

    public <U> Page<U> map(Function<T, U> mapping) {
        return new Page<>(items.stream().map(mapping).toList(), next);
    }
}
