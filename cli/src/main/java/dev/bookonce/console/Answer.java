package dev.bookonce.console;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The result of submitting a form.
 *
 * @param page the address to redirect to
 * @param notice null if there is nothing to say, or it has already been shown
 * @param typed the user's input, for that page to show again
 */
record Answer(String page, @Nullable Notice notice, Form typed) {
    static Answer done(String page, String text) {
        return new Answer(page, new Notice.Done(text), Form.EMPTY);
    }

    static Answer awaiting(String page, String text, Supplier<Optional<Notice>> outcome) {
        return new Answer(page, new Notice.Awaited(text, outcome), Form.EMPTY);
    }

    Answer with(@Nullable Notice other) {
        return new Answer(page, other, typed);
    }

    boolean changedSomething() {
        return notice != null && !(notice instanceof Notice.Refused);
    }
}
