package dev.bookonce.client;

import org.jspecify.annotations.Nullable;

/** The API refused a request, or could not be reached. The message is for the user. */
public final class ApiTrouble extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int NO_ANSWER = 502;

    private final int status;
    private final @Nullable String field;

    public ApiTrouble(int status, String message) {
        this(status, message, null);
    }

    ApiTrouble(int status, String message, @Nullable String field) {
        super(message);
        this.status = status;
        this.field = field;
    }

    ApiTrouble(String message, @Nullable Throwable cause) {
        super(message, cause);
        status = NO_ANSWER;
        field = null;
    }

    /** The request's field that is at fault, such as {@code buyer.country}. */
    public @Nullable String field() {
        return field;
    }

    public int status() {
        return status;
    }

    public boolean isNotFound() {
        return status == 404;
    }
}
