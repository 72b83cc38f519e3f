package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.bookonce.runtime.ApacheHttp;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.InAWorld;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The relay and its HTTP client, on real connections. */
@Tag("slow")
class SocketsTest extends InAWorld {
    private static final Http PATIENT = new ApacheHttp(Http.TIMEOUT);
    private static final Http HASTY = new ApacheHttp(Duration.ofSeconds(1));

    @Test
    void pushesAndLookupsVerifyWithTheStandardWebhooksLibraryAlsoWhenNotAscii() throws Exception {
        var statuses = new ConcurrentLinkedQueue<>(List.of("500 Oops", "200 OK", "404 Not Found", "200 OK", "200 OK"));
        try (var wire =
                new Wire((request, out) -> Wire.replying(statuses.remove(), "").answer(request, out))) {
            // The library checks the timestamp against the real time.
            world.ports().clock().advanceTo(Instant.now().toString());
            push(wire.url(), PATIENT, destination -> destination.put("lookupUrl", wire.url() + "/has/{id}"));
            world.pass(Duration.ofMinutes(1));
            world.relay();

            assertThat(wire.requests())
                    .map(request -> request.line().substring(0, 8))
                    .containsExactly("POST /in", "GET /has", "GET /has", "POST /in", "POST /in");
            assertThat(wire.requests()).anyMatch(request -> request.body().contains("Größe 日本 🎁"));
            for (Wire.Request request : wire.requests()) {
                new Webhook(Erp.SECRET).verify(request.body(), request.headers());
                assertThatThrownBy(() -> new Webhook(Erp.SECRET).verify(request.body() + " ", request.headers()))
                        .isInstanceOf(WebhookVerificationException.class);
            }
        }
    }

    @Test
    void aReceiverThatNeverAnswersLeavesTheEntryInDoubt() throws IOException {
        try (var wire = new Wire(Wire.SILENT)) {
            assertThat(push(wire.url(), HASTY)).startsWith("stopped 0 No reply came (timed out).");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.1 200 OK\r\nX-Slow: ", "HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n"})
    void aReplyThatDripsIsCutOffAtTheTimeOut(String start) throws IOException {
        try (var wire = new Wire(endless(start, "x", Duration.ofMillis(100)))) {
            assertThat(push(wire.url(), HASTY)).startsWith("stopped 0 No reply came (timed out).");
        }
    }

    @Test
    void anEndlessBodyIsReadNoFurtherThanWhatIsKept() throws IOException {
        try (var wire = new Wire(
                endless("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n", "4\r\nxxxx\r\n", Duration.ZERO))) {
            assertThat(push(wire.url(), PATIENT)).isEqualTo("current 3");
            assertThat(destination().at("/lastPush/reply").asString()).isEqualTo("x".repeat(500));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xxxxxxxx", "x\r\nX-More: x"})
    void endlessHeadersAreRefusedBeforeTheyFillTheMemory(String part) throws IOException {
        try (var wire = new Wire(endless("HTTP/1.1 200 OK\r\nX-Long: ", part, Duration.ZERO))) {
            assertThat(push(wire.url(), PATIENT)).startsWith("stopped 0 No reply came (its headers were too long).");
        }
    }

    @Test
    void aConnectionDroppedAfterTheRequestLeavesTheEntryInDoubtAndIsNotRetried() throws IOException {
        try (var wire = new Wire((request, out) -> out.close())) {
            assertThat(push(wire.url(), PATIENT)).startsWith("stopped 0 No reply came");
            assertThat(wire.requests()).hasSize(1);
        }
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (var wire = new Wire(Wire.replying("307 Moved\r\nLocation: /elsewhere", ""))) {
            assertThat(push(wire.url(), PATIENT)).startsWith("stopped 0 It answered 307.");
            assertThat(wire.requests()).hasSize(1);
        }
    }

    @Test
    void retryAfterIsLeftToTheRelay() throws IOException {
        try (var wire = new Wire(Wire.replying("503 Busy\r\nRetry-After: 120", ""))) {
            assertThat(push(wire.url(), PATIENT)).isEqualTo("retrying 0 It answered 503.");
            assertThat(destination().path("retryAt").asString())
                    .isEqualTo(world.ports().now().plusSeconds(120).toString());
            assertThat(wire.requests()).hasSize(1);
        }
    }

    @Test
    void aRefusedConnectionIsCertainlyNotDoneAndIsRetried() throws IOException {
        // Bound and not listening, so that the port is ours and refuses.
        try (var port = new Socket()) {
            port.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));

            assertThat(push("http://127.0.0.1:" + port.getLocalPort(), PATIENT))
                    .startsWith("retrying 0 No connection could be made");
        }
    }

    @Test
    void aHandshakeThatFailsIsCertainlyNotDoneAndIsRetried() throws IOException {
        try (var mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(push("https://127.0.0.1:" + mute.getLocalPort(), HASTY))
                    .startsWith("retrying 0 No connection could be made");
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 3"})
    void onlyAnIdempotentReceiversConnectionIsKept(boolean idempotent, int connections) throws IOException {
        try (var wire = new Wire(Wire.replying("200 OK", "thanks"))) {
            push(wire.url(), PATIENT, destination -> destination.put("idempotent", idempotent));

            assertThat(wire.requests()).hasSize(3);
            assertThat(wire.connections()).isEqualTo(connections);
        }
    }

    private static Wire.Script endless(String start, String part, Duration pause) {
        return (request, out) -> {
            out.write(start.getBytes(UTF_8));
            while (!Thread.interrupted()) {
                out.write(part.getBytes(UTF_8));
                TimeUnit.MILLISECONDS.sleep(pause.toMillis());
            }
        };
    }

    private String push(String server, Http client) {
        return push(server, client, destination -> {});
    }

    /** Books three entries, gives the relay one turn, and says how the destination then stands. */
    private String push(String server, Http client, Consumer<ObjectNode> more) {
        world.ports().http().serve("127.0.0.1", client);
        configure(settings -> more.accept(Erp.addTo(settings, "erp", server + "/in")));
        shop.place(item("MUG", 1, "10.00").titled("Größe 日本 🎁")).pay();
        sync();
        world.relay();
        return fields(destination(), "state", "position", "reason");
    }

    private JsonNode destination() {
        return books.get("/destinations").at("/items/1");
    }
}
