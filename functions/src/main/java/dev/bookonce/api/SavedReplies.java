package dev.bookonce.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Folder;
import dev.bookonce.blob.Payload;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.runtime.Seal;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.RetryingTable;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@code Idempotency-Key} as Stripe does. For a day, a repeat gets the first answer and a different request under
 * the key is refused. Of two at once, only one runs. A request that is refused or fails frees its key.
 */
public record SavedReplies(RetryingTable table, Blobs blobs, Telemetry telemetry, Clock clock) {
    private static final Duration KEPT = Duration.ofHours(24);

    /** Outlasts the function, so that a claim lapses only when its holder is dead. */
    private static final Duration CLAIM = Duration.ofMinutes(1);

    private static final int LONGEST_KEY = 255;

    /** Erases the replies that hold an order's personal data. Their keys stay taken, so that a repeated request still does nothing. */
    public void erase(String shop, String orderId) {
        ReplyRows.traces(shop, orderId).stream(table).forEach(trace -> {
            Cell<SavedReply> cell = ReplyRows.reply(trace.keyDigest());
            cell.value(table).filter(trace::leadsTo).ifPresent(reply -> {
                Optional.ofNullable(reply.body()).ifPresent(body -> body.discard(blobs));
                table.write(cell.set(reply.withBody(null)).expiring(reply.until()));
            });
        });
    }

    public static void checkKey(Request request) {
        String key = request.idempotencyKey();
        if (key != null && (key.isBlank() || key.length() > LONGEST_KEY)) {
            throw new InvalidInput("Idempotency-Key", "must be 1 to " + LONGEST_KEY + " characters");
        }
    }

    /** Where the replies to requests about the shop are. Their keys do not name it. */
    public Stream<Key> rowsAbout(String shop) {
        return ReplyRows.traces(shop).stream(table)
                .map(trace -> ReplyRows.reply(trace.keyDigest()).key());
    }

    /** Deletes the replies to requests about the shop, which frees their keys. Returns whether it had the time. */
    public boolean forget(String shop, BooleanSupplier hasTime) {
        CellList<SavedReply.Trace> traces = ReplyRows.traces(shop);
        return traces.stream(table).allMatch(trace -> {
            Read<SavedReply> reply = ReplyRows.reply(trace.keyDigest()).read(table);
            if (reply.value().filter(trace::leadsTo).isPresent()) {
                // This is refused only if the key has just been taken for another request.
                var unused = table.tryWrite(reply.delete());
            }
            table.write(traces.cell(trace.keyDigest()).delete());
            return hasTime.getAsBoolean();
        });
    }

    /**
     * @param tenant each has keys of its own; null for the operator
     * @param shop null unless the request is about one
     */
    public Response once(Request request, @Nullable String tenant, @Nullable String shop, Supplier<Response> work) {
        String key = request.idempotencyKey();
        if (key == null) {
            return work.get();
        }

        String keyDigest = tenant == null ? Digest.of(key) : Digest.of("tenant", tenant, key);
        Read<SavedReply> read = ReplyRows.reply(keyDigest).read(table);
        Optional<SavedReply> first = read.value().filter(saved -> saved.until().isAfter(clock.instant()));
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
        endClaim(request, () -> keep(claim, keyDigest, request, shop, response));
        return response;
    }

    /** A failure to save the reply is only logged, since a 500 would make the caller repeat work that is done. */
    private void endClaim(Request request, Runnable write) {
        try {
            write.run();
        } catch (RuntimeException e) {
            telemetry
                    .event("api.reply_unsaved")
                    .with("request", request)
                    .error(e)
                    .log();
        }
    }

    private Read<SavedReply> claim(Read<SavedReply> read, Request request) {
        var claim = SavedReply.atWork(request.digest(), clock.instant().plus(CLAIM));
        if (!table.tryWrite(read.replace(claim).expiring(claim.until()))) {
            throw atWork();
        }
        return read.replaced(claim);
    }

    private void keep(
            Read<SavedReply> claim, String keyDigest, Request request, @Nullable String shop, Response response) {
        Instant until = clock.instant().plus(KEPT);
        String text = response.secret() ? Seal.under(secretOf(request)).close(response.body()) : response.body();
        Payload body = table.insist(() -> Payload.of(
                text.getBytes(UTF_8),
                blobs,
                Folder.REPLIES.of(requireNonNullElse(shop, "-")) + Digest.of(keyDigest, until)));
        var reply = new SavedReply(request.digest(), until, response.status(), body, response.secret() ? true : null);
        var writes = new ArrayList<Write>(List.of(claim.replace(reply).expiring(until)));
        Stream.concat(
                        Stream.ofNullable(shop).map(ReplyRows::traces),
                        Stream.ofNullable(response.personal())
                                .map(order -> ReplyRows.traces(order.shop(), order.orderId())))
                .forEach(traces -> writes.add(traces.cell(keyDigest)
                        .set(new SavedReply.Trace(keyDigest, until))
                        .expiring(until)));
        table.transact(writes);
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
                .flatMap(payload -> payload.bytes(blobs))
                .orElseThrow(() -> new Refusal(
                        410, "The request was carried out. Its reply held personal data, which has been erased."));
        String text = new String(body, UTF_8);
        return Response.of(
                        first.status(),
                        Boolean.TRUE.equals(first.sealed())
                                ? Seal.under(secretOf(request)).open(text)
                                : text)
                .replayed();
    }

    private static String secretOf(Request request) {
        return request.idempotencyKey() + " " + request.body();
    }

    private static Refusal atWork() {
        return Refusal.conflict("A request with this Idempotency-Key is still at work. Send it again in a moment.");
    }
}
