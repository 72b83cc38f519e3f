package dev.bookonce.tests.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/** A program that was run to its end, with all that it printed. */
record Ran(int status, String output) {

    static Ran of(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Ran(process.waitFor(), output);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(command.command() + " did not run", e);
        }
    }

    /** Fails the test unless the program succeeded, and returns its output. */
    String succeeded() {
        assertThat(status).as(output).isZero();
        return output;
    }
}
