package dev.bookonce.support;

import java.util.concurrent.ThreadFactory;

/** Threads that have a name in a stack dump, and do not keep the process alive. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            var thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
