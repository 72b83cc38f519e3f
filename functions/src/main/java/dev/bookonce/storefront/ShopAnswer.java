package dev.bookonce.storefront;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a shop was asked for, or why it could not give that now. Work that needs the shop answers in the same way. */
public sealed interface ShopAnswer<T> {
    /** For work that has no result. */
    ShopAnswer<?> DONE = of(true);

    record Given<T>(T value) implements ShopAnswer<T> {}

    record Withheld<T>(NotNow why) implements ShopAnswer<T> {}

    static <T> ShopAnswer<T> of(T value) {
        return new Given<>(value);
    }

    static <T> ShopAnswer<T> withheld(NotNow why) {
        return new Withheld<>(why);
    }

    /** Works on each item in turn, until the shop withholds an answer. */
    static <I> ShopAnswer<?> forEach(List<I> items, Function<I, ShopAnswer<?>> work) {
        return items.stream()
                .map(work)
                .filter(Withheld.class::isInstance)
                .findFirst()
                .orElse(DONE);
    }

    default <R> R match(Function<T, R> given, Function<NotNow, R> withheld) {
        return this instanceof Given<T> answer
                ? given.apply(answer.value())
                : withheld.apply(((Withheld<T>) this).why());
    }

    default <U> ShopAnswer<U> map(Function<T, U> change) {
        return flatMap(value -> of(change.apply(value)));
    }

    default <U> ShopAnswer<U> flatMap(Function<T, ShopAnswer<U>> next) {
        return match(next, ShopAnswer::withheld);
    }

    /** Goes on with work that has no result. */
    default ShopAnswer<?> then(Function<T, ShopAnswer<?>> next) {
        return match(next, ShopAnswer::withheld);
    }

    default T orElseGet(Function<NotNow, T> otherwise) {
        return match(value -> value, otherwise);
    }

    default Optional<NotNow> notNow() {
        return match(value -> Optional.empty(), Optional::of);
    }
}
