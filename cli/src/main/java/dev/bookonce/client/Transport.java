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
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JsonNode;

/** Sends a request, with retries. A write keeps the same {@code Idempotency-Key}, so it is done at most once. */
final class Transport {
    private static final int MOST_ATTEMPTS = 6;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(200), Duration.ofSeconds(4));
    private static final Set<Integer> PASSING = Set.of(429, 500, 502, 503, 504);

    private final Connections connections = new Connections();
    private final Endpoint endpoint;
    private final Waiter waiter;

    Transport(Endpoint endpoint, Sleeper sleeper) {
        this.endpoint = endpoint;

        waiter = new Waiter(sleeper, Waiter.REAL.random());
    }

    byte[] send(String method, String path, byte[] body) {
        URI url = URI.create(endpoint.url() + path);
        String key = method.equals("GET") ? "" : UUID.randomUUID().toString();
        for (int attempt = 1; ; attempt++) {
            try {
                Connections.Reply reply = connections.send(method, url, headers(method, url, key, body), body);
                int status = reply.status();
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
                if (attempt == MOST_ATTEMPTS
                        || (attempt == 1 && (e instanceof ConnectException || e instanceof UnknownHostException))) {
                    throw unreachable(e);
                }
            }
            waiter.backOff(attempt, BACKOFF);
        }
    }

    <T> T read(byte[] reply, Function<JsonParser, T> reader) {
        try (JsonParser json = Json.MAPPER.createParser(reply)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw notJson();
            }
            return reader.apply(json);
        } catch (StreamReadException e) {
            throw notJson();
        }
    }

    private ApiTrouble notJson() {
        return new ApiTrouble(notOurs("with something other than JSON"), null);
    }

    private Map<String, String> headers(String method, URI url, String key, byte[] body) {
        var headers = new HashMap<>(endpoint.signer().sign(method, url, body));
        if (!method.equals("GET")) {
            headers.putAll(Map.of("Content-Type", "application/json", "Idempotency-Key", key));
        }
        return headers;
    }

    /** Explains a refusal. BookOnce puts the reason in {@code error}, and API Gateway puts it in {@code message}. */
    private String explained(Connections.Reply reply) {
        Optional<String> ours = object(reply.body())
                .map(json -> Json.MAPPER.treeToValue(json, ApiError.class).error());
        int status = reply.status();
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
