package dev.bookonce.api;

import static java.util.Objects.requireNonNull;

/** A well-formed request that cannot be met. It is thrown before anything has changed. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static Refusal notFound(String what) {
        return new Refusal(404, "There is no " + what + ".");
    }

    static Refusal conflict(String message) {
        return new Refusal(409, message);
    }

    Response response() {
        return Response.error(status, requireNonNull(getMessage()));
    }
}
