package dev.bookonce.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.ledger.value.Digest;
import dev.bookonce.platform.InvalidInput;
import dev.bookonce.store.Layout;
import dev.bookonce.store.blob.Payload;
import dev.bookonce.store.row.SavedReply;
import dev.bookonce.store.table.Read;
import dev.bookonce.wiring.Ports;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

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

    Idempotency(Ports ports) {
        this.ports = ports;
    }

    Response once(Request request, Supplier<Response> work) {
        String key = request.idempotencyKey();
        if (key == null) {
            return work.get();
        }
        if (key.isBlank() || key.length() > LONGEST_KEY) {
            throw new InvalidInput("Idempotency-Key", "must be 1 to " + LONGEST_KEY + " characters");
        }
        Read<SavedReply> read = Layout.savedReply(key).read(ports.table());
        Optional<SavedReply> first = read.value().filter(saved -> saved.until().isAfter(ports.now()));
        if (first.isPresent()) {
            return repeat(first.get(), request);
        }
        Read<SavedReply> claim = save(
                        read, new SavedReply(request.digest(), ports.now().plus(CLAIM), 0, null))
                .orElseThrow(Idempotency::atWork);
        Response response;
        try {
            response = work.get();
        } catch (RuntimeException e) {
            ports.table().tryWrite(claim.delete());
            throw e;
        }
        Payload body = Payload.of(
                response.body().getBytes(UTF_8), ports.blobs(), "replies/" + Digest.of(key, response.body()));
        save(claim, new SavedReply(request.digest(), ports.now().plus(KEPT), response.status(), body));
        return response;
    }

    private Response repeat(SavedReply first, Request request) {
        if (!first.request().equals(request.digest())) {
            throw new Refusal(
                    422, "This Idempotency-Key was used for another request. Give each request a key of its own.");
        }
        Payload body = first.body();
        if (body == null) {
            throw atWork();
        }
        return Response.of(first.status(), new String(body.bytes(ports.blobs()).orElseThrow(), UTF_8))
                .replayed();
    }

    private Optional<Read<SavedReply>> save(Read<SavedReply> read, SavedReply reply) {
        return ports.table().tryWrite(read.replace(reply).expiring(reply.until()))
                ? Optional.of(read.replaced(reply))
                : Optional.empty();
    }

    private static Refusal atWork() {
        return Refusal.conflict("A request with this Idempotency-Key is still at work. Send it again in a moment.");
    }
}
