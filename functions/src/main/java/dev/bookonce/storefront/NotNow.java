package dev.bookonce.storefront;

/**
 * The shop could not answer.
 *
 * @param reason for a person; it holds no secret and nothing personal
 */
public record NotNow(Cause cause, String reason) implements OrderAnswer {
    public enum Cause {
        /** The rate limit, or the time for this work, ran out. The catch-up or the next job goes on. */
        OUT_OF_TIME,
        /** The shop is down, frozen, or answering nonsense. It is asked again later. */
        FAILED,
        /** The shop was not asked, since an earlier call to it hung. That is no fault of what was wanted now. */
        PAUSED,
        /** The shop refuses the credentials. A person must give new ones. */
        LOCKED_OUT,
        /** The credentials lack a right. A person must grant it. */
        FORBIDDEN,
        /** The shop has been removed from BookOnce since the work began. Nobody need act. */
        REMOVED
    }

    public boolean isOutage() {
        return cause == Cause.FAILED || cause == Cause.PAUSED;
    }

    public boolean needsCredentials() {
        return cause == Cause.LOCKED_OUT || cause == Cause.FORBIDDEN;
    }
}
