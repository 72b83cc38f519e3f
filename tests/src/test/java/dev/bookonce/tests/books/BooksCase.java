package dev.bookonce.tests.books;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.Parameter;

/** A case of bookkeeping, run once for each way of {@link Watching}. */
abstract class BooksCase extends InAWorld {
    @Parameter
    Watching watching;

    /** Takes the steps a minute apart, and then lets the books catch up. */
    void then(Runnable... steps) {
        for (Runnable step : steps) {
            if (watching == Watching.STEP_BY_STEP) {
                sync();
            }
            world.pass(Duration.ofMinutes(1));
            step.run();
        }
        end();
    }

    void end() {
        if (watching == Watching.STEP_BY_STEP) {
            sync();
        } else {
            loseWebhooks();
            world.sweep();
        }
        assertThat(world.metric(Metric.PROCESS_FAILURES))
                .as("%s", world.logged("process.failed"))
                .isZero();
    }

    List<String> kinds(String number) {
        return books.document(number)
                .path("lines")
                .valueStream()
                .map(line -> fields(line, "kind", "total"))
                .toList();
    }
}
