package dev.bookonce.contract.api;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next where to go on from; null at the end, though the last page may turn out empty
 */
public record Page<T>(List<T> items, @Nullable String next) {

    public <U> Page<U> map(Function<T, U> mapping) {
        return new Page<>(items.stream().map(mapping).toList(), next);
    }
}
