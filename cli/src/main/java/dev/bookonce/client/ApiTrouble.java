package dev.bookonce.client;

import org.jspecify.annotations.Nullable;

/** The API refused a request, or could not be reached. The message is for the user. */
public final class ApiTrouble extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int NO_ANSWER = 502;

    private final int status;

    public ApiTrouble(int status, String message) {
        super(message);
        this.status = status;
    }

    ApiTrouble(String message, @Nullable Throwable cause) {
        super(message, cause);
        status = NO_ANSWER;
    }

    public int status() {
        return status;
    }

    public boolean isNotFound() {
        return status == 404;
    }
}
