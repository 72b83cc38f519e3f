package dev.bookonce.tests.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Starts one stack for all the tests of a class. */
public abstract class WithAStack {
    protected static RunningStack stack;

    @BeforeAll
    static void startStack(@TempDir Path data) {
        stack = new RunningStack(data);
    }

    @AfterAll
    static void stopStack() {
        stack.close();
    }
}
