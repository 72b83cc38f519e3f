package dev.bookonce.tests.simulator;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkClientException;

/** One Lambda container's life. Every call that it makes to the outside passes here, where others get their turn. */
final class Worker {
    static final String INJECTED = "injected by the simulator";

    private static final Duration LATENCY = Duration.ofMillis(40);
    /** Within the relay's lease, about as long, and well past the queue's. */
    private static final List<Duration> STALLS =
            List.of(Duration.ofSeconds(5), Duration.ofSeconds(45), LeasedQueue.LEASE.multipliedBy(3));

    private final String name;
    private final Stage stage;
    private boolean dead;

    Worker(String name, Stage stage) {
        this.name = name;
        this.stage = stage;
    }

    String name() {
        return name;
    }

    /** A call to AWS that changes nothing. */
    <T> T read(Supplier<String> what, Supplier<T> call) {
        mayStall(Fault.STALL);
        mayFail(Fault.CALL_FAILS);
        return reach(what, call);
    }

    <T> T write(Supplier<String> what, Supplier<T> call) {
        mayStall(Fault.STALL_BEFORE_WRITE);
        return writePromptly(what, call);
    }

    /** For a write that no condition guards, so that its lease counts on the client's time-out. */
    <T> T writePromptly(Supplier<String> what, Supplier<T> call) {
        mayFail(Fault.CALL_FAILS);
        T result = reach(what, call);
        mayCrash(Fault.CRASH_AFTER_WRITE);
        mayFail(Fault.REPLY_LOST);
        return result;
    }

    /** The call itself takes no simulated time, unless it pauses. */
    <T> T reach(Supplier<String> what, Supplier<T> call) {
        pause(stage.dice.upTo(LATENCY));
        mayCrash(Fault.CRASH_BEFORE_CALL);
        note(what);
        T result = call.get();
        mayCrash(Fault.CRASH_AFTER_CALL);
        return result;
    }

    void note(Supplier<String> what) {
        stage.note(name, what);
    }

    <T> List<T> shuffled(Collection<T> items) {
        var shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, new Random(stage.dice.seed()));
        return shuffled;
    }

    void saw(SharedCommits more) {
        stage.fate.saw(more);
    }

    boolean suffers(Fault fault) {
        refuseIfDead();
        return stage.strikes(fault, name);
    }

    void mayStall(Fault fault) {
        if (suffers(fault)) {
            pause(stage.dice.upTo(stage.dice.oneOf(STALLS)));
        }
    }

    void mayCrash(Fault fault) {
        dead = suffers(fault);
        refuseIfDead();
    }

    void pause(Duration time) {
        refuseIfDead();
        stage.scheduler.pause(time);
    }

    /** A process that has died runs no {@code finally} block, so one that runs here must achieve nothing. */
    void refuseIfDead() {
        if (dead) {
            throw new Crash();
        }
    }

    private void mayFail(Fault fault) {
        if (suffers(fault)) {
            throw SdkClientException.create(INJECTED);
        }
    }
}
