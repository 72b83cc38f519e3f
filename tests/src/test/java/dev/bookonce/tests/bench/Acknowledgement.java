package dev.bookonce.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.aws.SqsQueue;
import dev.bookonce.lambda.IngestHandler;
import dev.bookonce.platform.Gzip;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.webhooks.Delivery;
import dev.bookonce.queue.Queue;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.time.Clock;
import java.util.List;

/** A warm acknowledgement, from the gateway's event to the reply. */
final class Acknowledgement {
    private static final int WARM_UP_ROUNDS = 400;
    private static final int ROUNDS = 200;

    /** Long enough that each rival runs in its own steady state, and short enough that all meet the same noise. */
    private static final int TURN = 100;

    private Acknowledgement() {}

    static List<Figure> measure() throws Exception {
        var shop = new PracticeShop(Clock.systemUTC());
        Delivery delivery = Orders.paidWebhook(shop);
        byte[] body = delivery.body();
        String text = new String(body, UTF_8);
        String signature = shop.webhooks().signature(body);
        byte[] event = Orders.gatewayEvent(delivery);
        try (var aws = new AwsStub(shop)) {
            var floor = new Floor(aws.url(), shop.webhookSecret());
            IngestHandler handler = AwsStub.ingestAt(aws.url());
            var queue = new SqsQueue(AwsClients.at(aws.url()).sqs(), aws.url() + "/orders.fifo");
            Timing.Trial[] rivals = {
                () -> Timing.of(() -> floor.acknowledge(body, signature)),
                () -> Timing.of(() ->
                        handler.handleRequest(new ByteArrayInputStream(event), OutputStream.nullOutputStream(), null)),
                () -> Timing.of(() -> queue.send(new Queue.Envelope("1", "1", text)))
            };
            Timing.medians(WARM_UP_ROUNDS, TURN, rivals);
            double[] medians = Timing.medians(ROUNDS, TURN, rivals);
            assertThat(aws.messages()).isEqualTo((WARM_UP_ROUNDS + ROUNDS) * TURN * rivals.length);
            return List.of(
                    Figure.of("The body", body.length, "bytes"),
                    Figure.of("The body, gzipped", Gzip.pack(body).length, "bytes"),
                    Figure.of("The floor: one HMAC and one POST", medians[0], "us"),
                    Figure.of("The SDK's SendMessage of that body, and nothing else", medians[2] / medians[0], "x"),
                    Figure.of("The warm handler", medians[1] / medians[0], "x").atMost(3));
        }
    }
}
