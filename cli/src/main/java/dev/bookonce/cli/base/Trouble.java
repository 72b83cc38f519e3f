package dev.bookonce.cli.base;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileSystemException;

/** Something that the user can put right. The message is one line that says what, and is shown with no stack trace. */
public final class Trouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Trouble(String message) {
        super(message);
    }

    public Trouble(String message, Throwable cause) {
        super(message, cause);
    }

    /** What the system said. For a missing or forbidden file, only the exception's type says it. */
    public static String causeOf(IOException failure) {
        return failure instanceof FileSystemException onFile && onFile.getReason() == null
                ? onFile.getFile() + ": " + failure.getClass().getSimpleName()
                : requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    }
}
