package dev.bookonce.console;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.function.Function;

/** A value together with the command's wording for it, since a template cannot call methods. */
record Worded<T>(@JsonUnwrapped T value, String inWords) {
    static <T> List<Worded<T>> all(List<T> values, Function<T, String> words) {
        return values.stream()
                .map(value -> new Worded<>(value, words.apply(value)))
                .toList();
    }
}
