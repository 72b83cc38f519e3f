package dev.bookonce.tests.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every request goes to the test's own stack on loopback; only its headers name other sites. */
@Tag("slow")
class BrowserGuardTest {
    private static LocalApp app;

    @BeforeAll
    static void start(@TempDir Path data) {
        app = LocalApp.startWithPracticeShop(new LocalOptions(0, 0, data, Duration.ofHours(1), null));
    }

    @AfterAll
    static void stop() {
        app.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Accept: */*",
                "Host: other.example:PORT",
                "Host: 127.0.0.1.other.example:PORT",
                "Host: localhost:PORT|Host: other.example",
                "Host: 127.0.0.1:PORT|Origin: https://other.example",
                "Host: 127.0.0.1:PORT|Origin: http://127.0.0.1:1",
                "Host: 127.0.0.1:PORT|Origin: null",
                "Host: 127.0.0.1:PORT|Sec-Fetch-Site: cross-site",
                "Host: 127.0.0.1:PORT|Sec-Fetch-Site: cross-site|Sec-Fetch-Dest: iframe",
                "Host: other.example:PORT|Sec-Fetch-Site: cross-site|Sec-Fetch-Dest: document",
                "Host: 127.0.0.1:PORT|Sec-Fetch-Site: same-site"
            })
    void anotherSiteIsRefused(String headers) throws IOException {
        assertThat(status(app.apiUrl(), "GET /v1/health", headers)).isEqualTo(403);
        assertThat(status(app.apiUrl(), "GET /", headers)).isEqualTo(403);
        assertThat(status(app.apiUrl(), "POST /practice/orders", headers)).isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Host: 127.0.0.1:PORT",
                "Host: LocalHost:9000|Sec-Fetch-Site: none",
                "Host: localhost:PORT|Origin: http://localhost:PORT|Sec-Fetch-Site: same-origin"
            })
    void theUserAndOurOwnPagesGetThrough(String headers) throws IOException {
        assertThat(status(app.apiUrl(), "GET /v1/health", headers)).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"GET /shops, 200", "GET /v1/health, 403", "POST /redrive, 403"})
    void aLinkFromAnotherSiteMayOpenAPageAndNoMore(String request, int status) throws IOException {
        assertThat(status(
                        app.apiUrl(),
                        request,
                        "Host: 127.0.0.1:PORT|Sec-Fetch-Site: cross-site|Sec-Fetch-Dest: document"))
                .isEqualTo(status);
    }

    @Test
    void theWebhookPortAnswersToATunnelsName() throws IOException {
        assertThat(status(app.webhookUrl(), "POST /webhooks/shopify", "Host: tunnel.example"))
                .isEqualTo(401);
    }

    /** By socket, since the JDK's client sets Host itself. */
    static int status(URI server, String request, String headers) throws IOException {
        String lines = headers.replace("PORT", "" + server.getPort()).replace("|", "\r\n");
        try (var socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream().write((request + " HTTP/1.1\r\n" + lines + "\r\n\r\n").getBytes(UTF_8));
            String first = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
            return Integer.parseInt(first.split(" ", -1)[1]);
        }
    }
}
