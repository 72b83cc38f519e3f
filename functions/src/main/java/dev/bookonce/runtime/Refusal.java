package dev.bookonce.runtime;

import dev.bookonce.contract.api.ApiError;

/** A well-formed request that cannot be met. It is thrown before anything has changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final transient ApiError error;

    public Refusal(int status, String message) {
        this(status, new ApiError(message, null, null));
    }

    public Refusal(int status, ApiError error) {
        super(error.error(), null, false, false);
        this.status = status;
        this.error = error;
    }

    public static Refusal notFound(String what) {
        return new Refusal(404, "There is no " + what + ".");
    }

    public static Refusal conflict(String message) {
        return new Refusal(409, message);
    }

    public int status() {
        return status;
    }

    public ApiError error() {
        return error;
    }
}
