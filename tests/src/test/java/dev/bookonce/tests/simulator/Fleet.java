package dev.bookonce.tests.simulator;

import dev.bookonce.lambda.Ports;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** One function's containers. An idle one is used again with all that it has cached, and a crashed one never. */
final class Fleet<H> {
    private record Container<H>(Worker worker, H handler) {}

    private final String function;
    private final Function<Ports, H> coldStart;
    private final Cloud cloud;
    private final Stage stage;
    private final Deque<Container<H>> idle = new ConcurrentLinkedDeque<>();
    private final AtomicInteger started = new AtomicInteger();

    Fleet(String function, Function<Ports, H> coldStart, Cloud cloud, Stage stage) {
        this.function = function;
        this.coldStart = coldStart;
        this.cloud = cloud;
        this.stage = stage;
    }

    /** Empty if the invocation crashed or failed. */
    <T> Optional<T> invoke(Supplier<String> event, Function<H, T> invocation) {
        Container<H> container = Optional.ofNullable(idle.poll()).orElseGet(this::start);
        container.worker().note(() -> "gets " + event.get());
        Optional<T> result = Optional.empty();
        try {
            result = Optional.of(invocation.apply(container.handler()));
        } catch (Crash crash) {
            return result;
        } catch (RuntimeException e) {
            WorkerPorts.requireForeseen(e.toString());
        }
        idle.add(container);
        return result;
    }

    /** Says whether the invocation came to its end. */
    boolean completes(Supplier<String> event, Consumer<H> invocation) {
        return invoke(event, handler -> {
                    invocation.accept(handler);
                    return handler;
                })
                .isPresent();
    }

    private Container<H> start() {
        var worker = new Worker(function + "-" + started.incrementAndGet(), stage);
        return new Container<>(worker, coldStart.apply(new WorkerPorts(cloud, worker, stage)));
    }
}
