package dev.bookonce.lambda.routes;
import dev.bookonce.platform.Refusal;
import dev.bookonce.api.Response;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.platform.Retry;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.relay.DestinationState;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.PushRow;
import dev.bookonce.shops.Registration;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Read;
import dev.bookonce.table.RetryingTable;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where each destination stands, and the three ways that a person can move it. */
final class DestinationRoutes {
    private static final long HIGHEST_SEQ = 999_999_999_999_999L;

    enum Health {
        CURRENT,
        CATCHING_UP,
        RETRYING,
        STOPPED
    }

    record View(
            String name,
            Health state,
            long position,
            long behind,
            @Nullable String reason,
            @Nullable Instant failingSince,
            @Nullable Instant retryAt,
            @Nullable PushRow lastPush) {
        /** The reply to a write may be saved under its key, out of erasure's reach. */
        View withoutReply() {
            PushRow blanked = lastPush == null ? null : lastPush.withoutReply();
            return new View(name, state, position, behind, reason, failingSince, retryAt, blanked);
        }
    }

    private DestinationRoutes() {}

    static Response list(Call call) {
        return Response.ok(new Page<>(views(call.registration(), call), null));
    }

    /** Sends the next entry now. If that one was in doubt, the person has found that it did not arrive. */
    static Response resume(Call call) {
        call.body();
        return change(call, state -> state.resumed(call.now()));
    }

    /** The entry is named, so that a repeat does not skip a second one. */
    static Response skip(Call call) {
        Fields body = call.body("seq");
        long seq = body.number("seq", 1, HIGHEST_SEQ).orElseThrow(() -> body.invalid("seq", "is required"));
        Layout rows = call.rows();
        FeedEntry entry = call.ports().feed(rows).at(List.of(seq)).stream()
                .findFirst()
                .orElseThrow(() -> body.invalid("seq", "is past the end of the feed"));
        var push = new PushRow(
                call.path("name"),
                seq,
                call.now(),
                PushRow.State.SKIPPED,
                null,
                "Skipped by " + call.request().caller());
        return change(
                call,
                state -> {
                    if (seq > state.position() + 1) {
                        throw Refusal.conflict(
                                "Only the next entry can be skipped, which is " + (state.position() + 1) + ".");
                    }
                    return seq <= state.position()
                            ? state
                            : state.at(seq).after(new DestinationState.LastPush(seq, entry.orderId()));
                },
                rows.push(entry.orderId(), seq, push.destination()).set(push).expiring(push.expires()));
    }

    /** Everything after that entry is sent again, also to a receiver that would book it twice. */
    static Response rewind(Call call) {
        Fields body = call.body("to");
        long to = body.number("to", 0, HIGHEST_SEQ).orElseThrow(() -> body.invalid("to", "is required"));
        return change(call, state -> {
            if (to > state.position()) {
                throw body.invalid("to", "is ahead of the destination, which is at " + state.position());
            }
            return state.at(to);
        });
    }

    static List<View> views(Registration shop, Call call) {
        var rows = new Layout(shop.domain());
        long head = call.ports().feed(rows).head();
        return shop.allDestinations().stream()
                .map(name -> view(rows, name, head, call.table()))
                .toList();
    }

    private static Response change(Call call, UnaryOperator<DestinationState> change, Write... alongside) {
        Shop shop = call.shop();
        String name = call.path("name");
        if (!shop.registration().allDestinations().contains(name)) {
            throw Refusal.notFound("destination " + name);
        }
        long head = call.ports().feed(shop.rows()).head();
        var table = new RetryingTable(
                call.table(), new Retry(call.ports().sleeper(), call.ports().random()));
        Read<DestinationState> read = shop.rows().destination(name).read(table);
        DestinationState before = read.value().orElse(DestinationState.START);
        DestinationState after = change.apply(before);
        if (!after.equals(before)
                && (before.isLeased(call.now())
                        || read.saveOwn(table, after, alongside).isEmpty())) {
            throw Refusal.conflict("The relay is sending to " + name + " just now. Try again in a moment.");
        }
        View view = view(shop.rows(), name, head, table);
        wake(new WakeUp(shop.domain(), name), call);
        return Response.ok(view.withoutReply());
    }

    /** The schedule wakes it too. A 500 would ask for the move again, and a second rewind sends everything once more. */
    private static void wake(WakeUp wakeUp, Call call) {
        try {
            call.ports().wakeUps().send(wakeUp.envelope(call.now()));
        } catch (RuntimeException e) {
            call.ports()
                    .telemetry()
                    .event("api.wake_up_failed")
                    .with("request", call.request())
                    .error(e)
                    .log();
        }
    }

    private static View view(Layout rows, String name, long head, Table table) {
        DestinationState state = rows.destination(name).value(table).orElse(DestinationState.START);
        PushRow last = Optional.ofNullable(state.last())
                .flatMap(push -> rows.push(push.orderId(), push.seq(), name).value(table))
                .orElse(null);
        long behind = Math.max(0, head - state.position());
        DestinationState.Trouble trouble = state.trouble();
        if (trouble == null) {
            return new View(
                    name,
                    behind == 0 ? Health.CURRENT : Health.CATCHING_UP,
                    state.position(),
                    behind,
                    null,
                    null,
                    null,
                    last);
        }
        Health health = state.isStopped() ? Health.STOPPED : Health.RETRYING;
        return new View(
                name, health, state.position(), behind, trouble.reason(), trouble.since(), trouble.retryAt(), last);
    }
}
