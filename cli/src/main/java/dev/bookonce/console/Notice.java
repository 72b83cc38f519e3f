package dev.bookonce.console;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.support.Words;
import java.util.Optional;
import java.util.function.Supplier;

/** What a person is told of a form, once, on the page that it leads to. */
sealed interface Notice {
    String text();

    /** Worded as something that happened, so that it stays true whatever the page shows by then. */
    record Done(String text) implements Notice {}

    /** @param field the form's field that is at fault; empty if no one field is */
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
     * Work that goes on behind the API. A page with nothing to type in reloads until there is an outcome.
     *
     * @param text what has been done so far
     */
    record Awaited(String text, Supplier<Optional<Notice>> outcome) implements Notice {}
}
