package dev.bookonce.support;

/** {@code Math.min} and {@code Math.max} for dates, times and durations. */
public final class Bounds {
    private Bounds() {}

    public static <T extends Comparable<? super T>> T min(T one, T other) {
        return one.compareTo(other) <= 0 ? one : other;
    }

    public static <T extends Comparable<? super T>> T max(T one, T other) {
        return one.compareTo(other) >= 0 ? one : other;
    }
}
