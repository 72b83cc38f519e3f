package dev.bookonce.cli.base;

/** Something that the user can put right. The message is one line that says what, and is shown with no stack trace. */
public final class Trouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Trouble(String message) {
        super(message);
    }

    public Trouble(String message, Throwable cause) {
        super(message, cause);
    }
}
