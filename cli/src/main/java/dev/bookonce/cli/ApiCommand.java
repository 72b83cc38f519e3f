package dev.bookonce.cli;

import dev.bookonce.client.ApiClient;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that calls {@code /v1}. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class ApiCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    Target target;

    private @Nullable ApiClient api;
    private int exitCode = BookOnce.OK;

    abstract void run();

    @Override
    public final Integer call() {
        run();
        screen().checkWritten();
        return exitCode;
    }

    /** Found at first use, so that a wrong argument is reported before anything is called. */
    final ApiClient api() {
        if (api == null) {
            api = target.connect();
        }
        return api;
    }

    final Screen screen() {
        return new Screen(spec.commandLine().getOut());
    }

    final void needsAPerson() {
        exitCode = BookOnce.NEEDS_A_PERSON;
    }

    final ParameterException misuse(String problem) {
        return new ParameterException(spec.commandLine(), problem);
    }
}
