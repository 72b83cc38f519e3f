package dev.bookonce.console;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the results of recent forms. Each form ends in a redirect, so that neither Reload nor Back sends it again.
 * Memory is enough for them, because forms from before a restart are refused.
 */
final class Answers {
    /** The query parameter that holds the id of a page's answer. */
    static final String QUERY_KEY = "answer";

    private static final int MOST_KEPT = 500;
    private static final Duration DOUBLE_CLICK = Duration.ofSeconds(30);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private record Given(Answer answer, Instant at) {}

    private final Map<String, AtomicReference<@Nullable Given>> byForm = latest();
    private final Map<String, Given> byId = latest();
    private final Clock clock;

    Answers(Clock clock) {
        this.clock = clock;
    }

    /** Runs a form only once: a repeat waits for the first and gets its answer. A form that changed nothing may run again. */
    Answer once(String formDigest, Supplier<Answer> work) {
        AtomicReference<@Nullable Given> slot = byForm.computeIfAbsent(formDigest, any -> new AtomicReference<>());
        synchronized (slot) {
            Given first = slot.get();
            if (first == null) {
                Answer answer = work.get();
                slot.set(answer.changedSomething() ? new Given(answer, clock.instant()) : null);
                return answer;
            }
            return isOlderThan(first, DOUBLE_CLICK)
                    ? Answer.done(
                            first.answer().page(),
                            "That form was sent before, at " + Words.time(first.at())
                                    + " UTC, so nothing was done again.")
                    : first.answer();
        }
    }

    Reply redirect(Answer answer) {
        String id = UUID.randomUUID().toString();
        byId.put(id, new Given(answer, clock.instant()));
        return new Reply.SeeOther(answer.page() + (answer.page().contains("?") ? "&" : "?") + QUERY_KEY + "=" + id);
    }

    /**
     * Returns the answer for a page that is about to be drawn. Its notice is shown only once, unless the outcome is
     * still awaited.
     */
    Optional<Answer> take(String id) {
        return Optional.ofNullable(byId.get(id)).map(given -> {
            Notice notice = given.answer().notice() instanceof Notice.Awaited awaited
                    ? outcomeSoFar(awaited, given)
                    : given.answer().notice();
            if (!(notice instanceof Notice.Awaited)) {
                byId.put(id, new Given(given.answer().with(null), given.at()));
            }
            return given.answer().with(notice);
        });
    }

    private Notice outcomeSoFar(Notice.Awaited awaited, Given given) {
        try {
            return awaited.outcome()
                    .get()
                    .orElseGet(() -> isOlderThan(given, LONGEST_WAIT)
                            ? new Notice.Done(awaited.text() + " Nothing has come of it yet. Look again later.")
                            : awaited);
        } catch (ApiTrouble trouble) {
            // The form itself succeeded, so this must not look like a failure.
            return new Notice.Done(awaited.text() + " What came of it could not be read. " + trouble.getMessage());
        }
    }

    private boolean isOlderThan(Given given, Duration age) {
        return given.at().plus(age).isBefore(clock.instant());
    }

    private static <T> Map<String, T> latest() {
        return Collections.synchronizedMap(new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, T> eldest) {
                return size() > MOST_KEPT;
            }
        });
    }
}
