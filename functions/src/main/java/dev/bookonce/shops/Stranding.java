package dev.bookonce.shops;

/** Whether to allow a change after which a destination would never get the entries that it lacks. */
public enum Stranding {
    REFUSED,
    FORCED;

    public static Stranding of(boolean force) {
        return force ? FORCED : REFUSED;
    }
}
