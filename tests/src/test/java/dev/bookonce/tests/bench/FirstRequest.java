package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.IngestHandler;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.webhooks.Delivery;
import dev.bookonce.support.Sleeper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/**
 * The first request in a new JVM. Each side has rehearsed against a stub of its own, and has no connection to the one
 * that it is timed against. The handler has yet to read the shop's row and its secret.
 */
final class FirstRequest {
    private static final int JVMS = 7;

    /** As many as the handler's own priming has. */
    private static final int REHEARSALS = 1000;

    private static final int STUB_WARM_UP = 20_000;

    /** Lambda's collector, and the template's options for ingest. The floor has them too. */
    private static final List<String> AS_DEPLOYED = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private enum Side {
        FLOOR,
        HANDLER,
        UNPRIMED_FLOOR,
        UNPRIMED_HANDLER
    }

    private final PracticeShop shop = new PracticeShop(Clock.systemUTC());
    private final Delivery delivery = Orders.paidWebhook(shop);
    private final byte[] body = delivery.body();
    private final String signature = shop.webhooks().signature(body);

    private FirstRequest() {}

    static List<Figure> measure() throws Exception {
        var request = new FirstRequest();
        try (var aws = new AwsStub(request.shop)) {
            request.rehearseFloor(aws.url(), STUB_WARM_UP);
            double[] primed = Timing.medians(JVMS, 1, inNewJvm(Side.FLOOR, aws), inNewJvm(Side.HANDLER, aws));
            double[] unprimed =
                    Timing.medians(3, 1, inNewJvm(Side.UNPRIMED_FLOOR, aws), inNewJvm(Side.UNPRIMED_HANDLER, aws));
            return List.of(
                    Figure.of("The floor, unprimed", unprimed[0] / 1000, "ms"),
                    Figure.of("The handler, unprimed", unprimed[1] / 1000, "ms"),
                    Figure.of("The floor, primed", primed[0] / 1000, "ms"),
                    Figure.of("The handler, primed", primed[1] / 1000, "ms"),
                    Figure.of("The handler against the floor, both primed", primed[1] / primed[0], "x")
                            .atMost(4));
        }
    }

    /** Prints the nanoseconds that one side's first request took. */
    public static void main(String[] args) throws Exception {
        Side side = Side.valueOf(args[0]);
        URI aws = URI.create(args[1]);
        var request = new FirstRequest();
        Timing.Work first = switch (side) {
            case FLOOR, UNPRIMED_FLOOR -> request.floor(side, aws);
            case HANDLER, UNPRIMED_HANDLER -> request.handler(side, aws);
        };
        // A snapshot is taken some time after the priming, when the compiler has caught up.
        Sleeper.REAL.sleep(Duration.ofSeconds(1));
        System.out.println(Timing.of(first));
    }

    private static Timing.Trial inNewJvm(Side side, AwsStub aws) {
        return () -> {
            int before = aws.messages();
            String nanos = new ChildJvm(FirstRequest.class, AS_DEPLOYED)
                    .run(side.name(), aws.url().toString())
                    .orElseThrow();
            assertThat(aws.messages()).isEqualTo(before + 1);
            return Long.parseLong(nanos);
        };
    }

    private Timing.Work floor(Side side, URI aws) throws IOException, GeneralSecurityException {
        var floor = new Floor(aws, shop.webhookSecret());
        if (side == Side.FLOOR) {
            try (var stub = new AwsStub(shop)) {
                rehearseFloor(stub.url(), REHEARSALS);
            }
        }
        return () -> floor.acknowledge(body, signature);
    }

    private Timing.Work handler(Side side, URI aws) throws IOException {
        IngestHandler handler = AwsStub.ingestAt(aws);
        if (side == Side.HANDLER) {
            handler.beforeCheckpoint(null);
        }
        var event = new ByteArrayInputStream(Orders.gatewayEvent(delivery));
        var reply = new ByteArrayOutputStream();
        return () -> handler.handleRequest(event, reply, null);
    }

    private void rehearseFloor(URI stub, int times) throws IOException, GeneralSecurityException {
        var floor = new Floor(stub, shop.webhookSecret());
        for (int round = 0; round < times; round++) {
            floor.acknowledge(body, signature);
        }
    }
}
