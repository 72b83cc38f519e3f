package dev.bookonce.storefront;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;

/** Ends a read that a shop cannot complete. It never leaves a platform's packages: {@link #caught} makes an answer of it. */
public final class ShopTrouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final NotNow.Cause why;

    private final boolean tooLarge;

    private ShopTrouble(NotNow.Cause why, String reason, boolean tooLarge) {
        super(reason);
        this.why = why;
        this.tooLarge = tooLarge;
    }

    public ShopTrouble(NotNow.Cause why, String reason) {
        this(why, reason, false);
    }

    public static ShopTrouble unavailable(String reason) {
        return new ShopTrouble(NotNow.Cause.FAILED, reason);
    }

    public static ShopTrouble tokenDead(String reason) {
        return new ShopTrouble(
                NotNow.Cause.LOCKED_OUT, reason + " Give it new credentials with 'bookonce shop rotate'.");
    }

    public static ShopTrouble tooLarge(String reason) {
        return new ShopTrouble(NotNow.Cause.FAILED, reason, true);
    }

    public static <T> ShopAnswer<T> caught(Supplier<T> read) {
        try {
            return ShopAnswer.of(read.get());
        } catch (ShopTrouble trouble) {
            return ShopAnswer.withheld(trouble.notNow());
        }
    }

    /** For an order that is read alone. */
    public static OrderAnswer caughtOfAnOrder(Supplier<OrderAnswer> read) {
        try {
            return read.get();
        } catch (ShopTrouble trouble) {
            return trouble.ofAnOrder();
        }
    }

    /** For one order of a page: what is wrong with it alone is its answer, and any other trouble is the whole shop's. */
    public static ShopAnswer<OrderAnswer> caughtInAPage(Supplier<OrderAnswer> read) {
        try {
            return ShopAnswer.of(read.get());
        } catch (ShopTrouble trouble) {
            return trouble.why == NotNow.Cause.FAILED
                    ? ShopAnswer.of(trouble.ofAnOrder())
                    : ShopAnswer.withheld(trouble.notNow());
        }
    }

    /** Empty if what was read is too large. */
    public static <T> Optional<T> unlessTooLarge(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (ShopTrouble trouble) {
            if (trouble.tooLarge) {
                return Optional.empty();
            }
            throw trouble;
        }
    }

    public NotNow notNow() {
        return new NotNow(why, requireNonNull(getMessage()));
    }

    public OrderAnswer ofAnOrder() {
        return tooLarge ? new OrderAnswer.TooLarge(notNow().reason()) : notNow();
    }

    /** For a caller that can deal with one cause: returns the reason, and throws again if the cause is another. */
    public String reasonIf(NotNow.Cause expected) {
        if (why != expected) {
            throw this;
        }
        return notNow().reason();
    }
}
