package dev.bookonce.client;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.ApiError;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Sleeper;
import dev.bookonce.support.Waiter;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Sends a request, with retries. A write keeps the same {@code Idempotency-Key}, so it is done at most once. */
final class Transport {
    private static final int MOST_ATTEMPTS = 6;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(200), Duration.ofSeconds(4));
    private static final Set<Integer> PASSING = Set.of(429, 500, 502, 503, 504);

    /** Longer than API Gateway's own timeout. */
    private static final Duration TIMEOUT = Duration.ofSeconds(35);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final Endpoint endpoint;
    private final Waiter waiter;

    Transport(Endpoint endpoint, Sleeper sleeper) {
        this.endpoint = endpoint;
        waiter = new Waiter(sleeper, Waiter.REAL.random());
    }

    byte[] send(String method, String path, byte[] body) {
        URI url = URI.create(endpoint.url() + path);
        String key = UUID.randomUUID().toString();
        for (int attempt = 1; ; attempt++) {
            try {
                HttpResponse<byte[]> reply = http.send(request(method, url, key, body), BodyHandlers.ofByteArray());
                int status = reply.statusCode();
                if (status / 100 == 2) {
                    return reply.body();
                }
                // A 409 on a retry may mean that the first attempt, whose reply was lost, is still running.
                boolean mayPass = PASSING.contains(status) || (status == 409 && attempt > 1);
                if (!mayPass || attempt == MOST_ATTEMPTS) {
                    throw new ApiTrouble(
                            status,
                            explained(reply),
                            object(reply.body())
                                    .flatMap(json -> json.path("field").stringValueOpt())
                                    .orElse(null));
                }
            } catch (IOException e) {
                if (attempt == MOST_ATTEMPTS || (attempt == 1 && e instanceof ConnectException)) {
                    throw unreachable(e);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new ApiTrouble("Interrupted.", e);
            }
            waiter.backOff(attempt, BACKOFF);
        }
    }

    JsonNode json(byte[] reply) {
        return object(reply).orElseThrow(() -> new ApiTrouble(notOurs("with something other than JSON"), null));
    }

    private HttpRequest request(String method, URI url, String key, byte[] body) {
        var request = HttpRequest.newBuilder(url).timeout(TIMEOUT);
        if (!method.equals("GET")) {
            request.method(method, BodyPublishers.ofByteArray(body))
                    .header("Content-Type", "application/json")
                    .header("Idempotency-Key", key);
        }
        endpoint.signer().sign(method, url, body).forEach(request::header);
        return request.build();
    }

    /** Explains a refusal. BookOnce puts the reason in {@code error}, and API Gateway puts it in {@code message}. */
    private String explained(HttpResponse<byte[]> reply) {
        Optional<String> ours = object(reply.body())
                .map(json -> Json.MAPPER.treeToValue(json, ApiError.class).error());
        int status = reply.statusCode();
        if (ours.isPresent()) {
            return ours.get();
        }
        if (status == 403) {
            return "AWS refused the request. Your credentials must be current, and allow execute-api:Invoke on "
                    + endpoint.url();
        }
        return PASSING.contains(status)
                ? endpoint.url() + " keeps answering " + status + ". Try again; the api function's log may say why."
                : notOurs(Integer.toString(status));
    }

    private String notOurs(String answer) {
        return endpoint.url() + " answered " + answer
                + ". Check that it is BookOnce's API, and not its webhook address.";
    }

    private ApiTrouble unreachable(IOException cause) {
        return new ApiTrouble(
                cause instanceof ConnectException && endpoint.url().getScheme().equals("http")
                        ? "Nothing answers at " + endpoint.url()
                                + ". Start 'bookonce local', or name a deployed stack with --stack."
                        : endpoint.url() + " gave no answer ("
                                + requireNonNullElse(cause.getMessage(), "no connection could be made")
                                + "). If the command changes something, see whether it did before you run it again.",
                cause);
    }

    private static Optional<JsonNode> object(byte[] body) {
        try {
            return Optional.of(Json.MAPPER.readTree(body)).filter(JsonNode::isObject);
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }
}
