package dev.bookonce.cli.base;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileSystemException;

/** A problem that the user can fix. Its one-line message is shown without a stack trace. */
public final class Trouble extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Trouble(String message) {
        super(message);
    }

    public Trouble(String message, Throwable cause) {
        super(message, cause);
    }

    /** Describes an I/O failure. For a missing or forbidden file, the reason is only in the exception's type. */
    public static String causeOf(IOException failure) {
        return failure instanceof FileSystemException onFile && onFile.getReason() == null
                ? onFile.getFile() + ": " + failure.getClass().getSimpleName()
                : requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    }
}
