package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What every kind of receiver must pass, against the real thing behind it: each entry takes effect once, whatever becomes of the calls. */
public abstract class ReceiverContract extends Delivering {
    /** Adds a destination named erp to the settings, and returns it. Its host must be 127.0.0.1. */
    protected abstract ObjectNode addDestination(ObjectNode settings);

    /** Where its calls go. */
    protected abstract Http server();

    /** Throws unless the receiver holds exactly what those entries call for, once each. */
    protected abstract void assertHasOnce(List<JsonNode> entries);

    protected final void connect(Consumer<ObjectNode> more) {
        configure(settings -> more.accept(addDestination(settings)));
        route(server());
    }

    /** Sends an entry of each kind. Each call that is new, and that the filter takes, is carried out and then goes wrong. */
    private void spoilEachCallInTurn(Predicate<Http.Request> which, Supplier<Http.Result> mishap) {
        connect(destination -> {});
        var spoilt = new HashSet<String>();
        route(request -> {
            Http.Result result = server().send(request);
            return which.test(request) && spoilt.add(request.url() + request.body()) ? mishap.get() : result;
        });
        PracticeOrder order =
                shop.place(item("SKU-" + shop.domain(), 2, "10.00").taxed("Tax of " + shop.domain(), "0.1"));
        for (Runnable step : List.<Runnable>of(
                order::fulfil, order::pay, () -> order.refundAmount("3.00"), shop.payments()::payOut)) {
            step.run();
            sync();
            world.sweep();
            deliverAll();
        }

        assertThat(books.feed())
                .map(entry -> entry.path("type").asString())
                .contains("invoice.issued", "stock.moved", "payment.recorded", "credit_note.issued", "payout.recorded");
        assertThat(spoilt).hasSizeGreaterThan(5);
        assertHasOnce(books.feed());
    }

    @Test
    void theReplyToEachCallInTurnIsLost() {
        spoilEachCallInTurn(request -> true, () -> new Http.NoReply("timed out"));
    }

    /** To die after a call that only reads is the same as to die before the next. */
    @Test
    void theRelayDiesAfterEachCallInTurn() {
        spoilEachCallInTurn(request -> !request.url().getPath().matches(".*(_read|_get)"), () -> {
            throw new Killed();
        });
    }

    @Test
    void itCatchesUpAfterADayDownAndARewindRepeatsNothing() {
        connect(destination -> {});
        shop.place(item("MUG", 1, "10.00")).pay().fulfil();
        sync();
        route(request -> new Http.NotSent("connection refused"));
        for (int hour = 0; hour < 24; hour++) {
            world.pass(Duration.ofHours(1));
            world.relay();
        }
        assertThat(destination().path("state").asString()).isEqualTo("retrying");

        route(server());
        deliverAll();
        bookonce("destination", "rewind", "erp", "0").ok();
        deliverAll();
        assertHasOnce(books.feed());
    }

    @ParameterizedTest
    @CsvSource({"startAfter, 3", "startOn, 2026-11-02"})
    void itIsSparedTheHistoryThatItHasAlready(String key, String value) {
        shop.place(item("MUG", 1, "10.00")).pay().fulfil();
        sync();
        on("11-02");
        shop.place(item("MUG", 2, "10.00")).pay().fulfil();
        sync();
        connect(destination -> destination.set(
                key, key.equals("startOn") ? Json.MAPPER.valueToTree(value) : Json.MAPPER.readTree(value)));
        deliverAll();

        assertHasOnce(books.feed().subList(3, 6));
    }
}
