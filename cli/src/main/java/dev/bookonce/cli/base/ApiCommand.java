package dev.bookonce.cli.base;

import dev.bookonce.client.ApiClient;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that calls {@code /v1}. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public abstract class ApiCommand implements Callable<Integer> {
    /** The exit code of a command that did its work, and found something that needs a person. */
    public static final int NEEDS_A_PERSON = 3;

    @Spec
    protected CommandSpec spec;

    @Mixin
    Target target;

    private @Nullable ApiClient api;
    private int exitCode = ExitCode.OK;

    protected abstract void run();

    @Override
    public final Integer call() {
        run();
        screen().checkWritten();
        return exitCode;
    }

    /** The client is created at first use, so that a wrong argument is reported before any request is sent. */
    protected final ApiClient api() {
        if (api == null) {
            api = target.connect();
        }
        return api;
    }

    protected final Screen screen() {
        return new Screen(spec.commandLine().getOut());
    }

    protected final void needsAPerson() {
        exitCode = NEEDS_A_PERSON;
    }

    protected final ParameterException misuse(String problem) {
        return new ParameterException(spec.commandLine(), problem);
    }
}
