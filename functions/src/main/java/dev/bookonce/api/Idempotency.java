package dev.bookonce.api;
import dev.bookonce.platform.Refusal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.support.Digest;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.platform.Retry;
import dev.bookonce.store.Layout;
import dev.bookonce.blob.Payload;
import dev.bookonce.table.Read;
import dev.bookonce.table.RetryingTable;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.lambda.Ports;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * {@code Idempotency-Key}, as Stripe has it: for a day a repeat gets the first answer, another request under the key is
 * refused, and of two at once only one works. A request that was refused or failed did nothing, and frees its key.
 */
final class Idempotency {
    private static final Duration KEPT = Duration.ofHours(24);

    /** Outlasts the function, so that a claim lapses only when its holder is dead. */
    private static final Duration CLAIM = Duration.ofMinutes(1);

    private static final int LONGEST_KEY = 255;

    private final Ports ports;
    private final Retry retry;
    private final Table table;

    Idempotency(Ports ports) {
        this.ports = ports;
        retry = new Retry(ports.sleeper(), ports.random());
        table = new RetryingTable(ports.table(), retry);
    }

    Response once(Request request, Supplier<Response> work) {
        String key = request.idempotencyKey();
        if (key == null) {
            return work.get();
        }
        if (key.isBlank() || key.length() > LONGEST_KEY) {
            throw new InvalidInput("Idempotency-Key", "must be 1 to " + LONGEST_KEY + " characters");
        }
        String keyDigest = Digest.of(key);
        Read<SavedReply> read = Layout.savedReply(keyDigest).read(table);
        Optional<SavedReply> first = read.value().filter(saved -> saved.until().isAfter(ports.now()));
        if (first.isPresent()) {
            return repeat(first.get(), request);
        }
        Read<SavedReply> claim = claim(read, request);
        Response response;
        try {
            response = work.get();
        } catch (RuntimeException e) {
            endClaim(request, () -> table.tryWrite(claim.delete()));
            throw e;
        }
        endClaim(request, () -> keep(claim, keyDigest, request, response));
        return response;
    }

    /** The caller is told what came of the work even if this fails for good, since a 500 would ask for it again. */
    private void endClaim(Request request, Runnable write) {
        try {
            write.run();
        } catch (RuntimeException e) {
            ports.telemetry()
                    .event("api.reply_unsaved")
                    .with("request", request)
                    .error(e)
                    .log();
        }
    }

    private Read<SavedReply> claim(Read<SavedReply> read, Request request) {
        var claim = SavedReply.atWork(request.digest(), ports.now().plus(CLAIM));
        if (!table.tryWrite(read.replace(claim).expiring(claim.until()))) {
            throw atWork();
        }
        return read.replaced(claim);
    }

    private void keep(Read<SavedReply> claim, String keyDigest, Request request, Response response) {
        Instant until = ports.now().plus(KEPT);
        Payload body = retry.call(() ->
                Payload.of(response.body().getBytes(UTF_8), ports.blobs(), "replies/" + Digest.of(keyDigest, until)));
        var reply = new SavedReply(request.digest(), until, response.status(), body);
        var trace = new SavedReply.Trace(keyDigest, until);
        table.transact(Stream.concat(
                        Stream.of(claim.replace(reply)),
                        Stream.ofNullable(response.traces())
                                .map(traces -> traces.cell(keyDigest).set(trace)))
                .<Write>map(put -> put.expiring(until))
                .toList());
    }

    private Response repeat(SavedReply first, Request request) {
        if (!first.request().equals(request.digest())) {
            throw new Refusal(
                    422, "This Idempotency-Key was used for another request. Give each request a key of its own.");
        }
        if (first.isAtWork()) {
            throw atWork();
        }
        byte[] body = Optional.ofNullable(first.body())
                .flatMap(payload -> payload.bytes(ports.blobs()))
                .orElseThrow(() -> new Refusal(
                        410, "The request was carried out. Its reply held personal data, which has been erased."));
        return Response.of(first.status(), new String(body, UTF_8)).replayed();
    }

    private static Refusal atWork() {
        return Refusal.conflict("A request with this Idempotency-Key is still at work. Send it again in a moment.");
    }
}
