package dev.bookonce.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bookonce.aws.AwsClients;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.AwsPorts;
import dev.bookonce.lambda.IngestHandler;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.shops.Shops;
import dev.bookonce.table.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** Answers on loopback for SQS, and for the table and the secret that tell of one shop. It reads a request and no more. */
final class AwsStub implements AutoCloseable {
    private final HttpServer server;
    private final AtomicInteger messages = new AtomicInteger();
    private final Map<String, byte[]> replies;

    AwsStub(PracticeShop shop) throws IOException {
        String settings = Json.write(Rig.settings(shop));
        Row row = Shops.rowOf(shop.domain(), settings);
        var item = Map.of(
                "pk", Map.of("S", row.key().partition()),
                "sk", Map.of("S", row.key().sort()),
                "ver", Map.of("N", "1"),
                "fmt", Map.of("N", Integer.toString(row.format())),
                "body", Map.of("S", row.json()));
        replies = Map.of(
                "DynamoDB_20120810.BatchGetItem", json(Map.of("Responses", Map.of("bench", List.of(item)))),
                "secretsmanager.GetSecretValue", json(Map.of("SecretString", settings)),
                "AmazonSQS.SendMessage", json(Map.of("MessageId", new UUID(1, 1), "SequenceNumber", "1")));
        // Otherwise each reply waits 40 ms for an acknowledgement, and every ratio is 1.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    /** The deployed handler on the AWS SDK, as it would be with AWS at that address. */
    static IngestHandler ingestAt(URI url) {
        var environment = Map.of(
                "STACK_NAME", "bench",
                "TABLE_NAME", "bench",
                "BUCKET_NAME", "bench",
                "SECRET_PREFIX", "bench/",
                "ORDER_QUEUE_URL", url + "/orders.fifo");
        var log = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        return new IngestHandler(new AwsPorts(environment, AwsClients.at(url), log::println));
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    int messages() {
        return messages.get();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            String target = exchange.getRequestHeaders().getFirst("X-Amz-Target");
            messages.addAndGet(target.startsWith("AmazonSQS") ? 1 : 0);
            byte[] reply = replies.get(target);
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private static byte[] json(Object value) {
        return Json.MAPPER.writeValueAsBytes(value);
    }
}
