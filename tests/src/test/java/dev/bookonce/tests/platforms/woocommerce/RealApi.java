package dev.bookonce.tests.platforms.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Reply;
import dev.bookonce.tests.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The API of a real WooCommerce on this machine. */
public record RealApi(URI url, String key, String secret) {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public RealApi {
        if (!List.of("127.0.0.1", "localhost").contains(url.getHost())) {
            throw new IllegalArgumentException("The tests delete every order, so they take only a shop on 127.0.0.1.");
        }
    }

    public static RealApi fromEnvironment() {
        return new RealApi(
                URI.create(variable("BOOKONCE_WOOCOMMERCE_URL")),
                variable("BOOKONCE_WOOCOMMERCE_KEY"),
                variable("BOOKONCE_WOOCOMMERCE_SECRET"));
    }

    /** @param route below {@code /wc/v3}, with any query */
    JsonNode get(String route) {
        return call("GET", route, "");
    }

    JsonNode post(String route, Object body) {
        return call("POST", route, Json.write(body));
    }

    /** Deletes them for good, in the batches that a page holds. */
    void deleteAll(String route, String filter) {
        for (JsonNode page = get(route + "?_fields=id&per_page=100&" + filter);
                !page.isEmpty();
                page = get(route + "?_fields=id&per_page=100&" + filter)) {
            assertThat(post(route + "/batch", Map.of("delete", page.findValues("id")))
                            .findValues("error"))
                    .isEmpty();
        }
    }

    Reply send(String method, String target, Map<String, String> headers, String body) {
        var request = HttpRequest.newBuilder(URI.create(url + target))
                .timeout(TIMEOUT)
                .method(
                        method,
                        body.isEmpty()
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        try {
            HttpResponse<byte[]> response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Reply(
                    response.statusCode(), firstValues(response.headers().map()), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    static Map<String, String> firstValues(Map<String, List<String>> headers) {
        Map<String, String> first = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.forEach((name, values) -> first.put(name, values.get(0)));
        return first;
    }

    public static String basic(String key, String secret) {
        return "Basic " + Base64.getEncoder().encodeToString((key + ":" + secret).getBytes(UTF_8));
    }

    private JsonNode call(String method, String route, String body) {
        String[] parts = ("/wc/v3" + route).split("\\?", 2);
        String target = "/index.php/wp-json" + parts[0] + "?rest_route=" + String.join("&", parts);
        Reply reply = send(
                method, target, Map.of("Authorization", basic(key, secret), "Content-Type", "application/json"), body);
        assertThat(reply.status()).as("%s %s: %s", method, route, reply.text()).isBetween(200, 201);
        return Json.MAPPER.readTree(reply.body());
    }

    private static String variable(String name) {
        return Needs.present(name, Optional.ofNullable(System.getenv(name)));
    }
}
