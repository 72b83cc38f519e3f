package dev.bookonce.tests.bench;

import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Times rivals in turn, so that whatever else the machine is doing falls on all of them alike. */
final class Timing {
    /** Does the work once, and returns the nanoseconds that its timed part took. */
    interface Trial {
        long run() throws Exception;
    }

    interface Work {
        void run() throws Exception;
    }

    private Timing() {}

    static long of(Work work) throws Exception {
        long started = System.nanoTime();
        work.run();
        return System.nanoTime() - started;
    }

    /** Each rival's median, in microseconds. In each round, each has {@code turn} trials running. */
    static double[] medians(int rounds, int turn, Trial... rivals) throws Exception {
        long[][] nanos = new long[rivals.length][rounds * turn];
        for (int round = 0; round < rounds; round++) {
            for (int rival = 0; rival < rivals.length; rival++) {
                for (int trial = 0; trial < turn; trial++) {
                    nanos[rival][round * turn + trial] = rivals[rival].run();
                }
            }
        }
        return Stream.of(nanos)
                .mapToDouble(times -> LongStream.of(times).sorted().toArray()[times.length / 2] / 1e3)
                .toArray();
    }
}
