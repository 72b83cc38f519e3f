package dev.bookonce.support;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists that are never changed in place. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(Collection<? extends T> first, T last) {
        return joined(first, List.of(last));
    }

    public static <T> List<T> joined(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    public static <T> Optional<T> last(List<T> all) {
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
    }

    /** In order, each of that size but the last. An empty list has none. */
    public static <T> List<List<T>> chunks(List<T> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(from + size, all.size())))
                .toList();
    }
}
