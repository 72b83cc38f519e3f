package dev.bookonce.console;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.support.Words;
import java.util.Optional;
import java.util.function.Supplier;

/** The message about a submitted form, which the next page shows once. */
sealed interface Notice {
    String text();

    /** The text is in the past tense, so that it stays true even if the page has changed since. */
    record Done(String text) implements Notice {}

    /** @param field the form's field that is at fault; empty if the fault is not in a single field */
    record Refused(int status, String text, String field) implements Notice {
        Refused(int status, String text) {
            this(status, text, "");
        }

        static Refused by(RuntimeException trouble) {
            String text = Words.text(trouble.getMessage());
            if (trouble instanceof ApiTrouble api) {
                return new Refused(api.status(), text, Words.text(api.field()));
            }
            return trouble instanceof InvalidInput invalid
                    ? new Refused(400, text, Words.text(invalid.field()))
                    : new Refused(500, "The console failed: " + trouble);
        }
    }

    /**
     * Work that continues in the background. A page without input fields reloads until there is an outcome.
     *
     * @param text what has been done so far
     */
    record Awaited(String text, Supplier<Optional<Notice>> outcome) implements Notice {}
}
