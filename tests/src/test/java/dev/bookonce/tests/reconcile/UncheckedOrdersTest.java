package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** An audit says what it could not check, and counts what it could once. */
class UncheckedOrdersTest extends InAnAuditedShop {

    @Test
    void aFaultStaysWhileItsOrderCannotBeRead() {
        PracticeOrder order = atFault();
        assertThat(faults(audit())).containsExactly("total_differs #1001");

        hide(order);
        for (int night = 0; night < 2; night++) {
            JsonNode report = audit();
            assertThat(faults(report)).containsExactly("total_differs #1001", "unchecked #1001");
            assertThat(fields(report, "orders", "faults", "unchecked")).isEqualTo("0 1 1");
        }

        world.ports().http().serve(shop);
        assertThat(faults(audit())).containsExactly("total_differs #1001");
    }

    @Test
    void aWaitingOrderIsLeftToEachNextAuditUntilItIsChecked() {
        var order = shop.place(item("MUG", 2, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).pending());
        sync();
        assertThat(fields(audit(), "orders", "faults", "deferred")).isEqualTo("0 0 1");
        world.pass(Duration.ofHours(3));
        audit();
        assertThat(fields(audit().at("/findings/0"), "kind", "orderName")).isEqualTo("deferred #1001");

        order.completeRefund();
        sync();
        assertThat(fields(audit(), "orders", "faults", "deferred")).isEqualTo("1 0 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a payment", "a refund that settles", "an edit"})
    void aReadThatMissesAChangeOfItsOwnSecondIsNoFault(String missed) {
        PracticeOrder order = shop.place(item("MUG", 2, "25.00")).fulfil();
        switch (missed) {
            case "a payment" -> order.pay();
            case "a refund that settles" ->
                order.pay().refund(refund -> refund.units("MUG", 1).pending()).completeRefund();
            default -> order.edit(edit -> edit.add(item("PEN", 1, "3.00")));
        }
        sync();
        order.lagReads(1);
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();

        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(fields(audit(), "faults", "deferred")).isEqualTo("0 1");
    }

    @Test
    void anOrderWithAStandingFaultIsCountedOnce() {
        List<PracticeOrder> orders = Stream.generate(this::atFault).limit(12).toList();
        shop.place(item("CAP", 1, "9.00")).pay();
        sync();
        audit();
        orders.get(0).fulfil();
        sync();

        assertThat(fields(audit(), "orders", "faults")).isEqualTo("13 12");
    }

    @Test
    void anOrderThatIsBookedAgainAsTheAuditReachesTheHeadIsLeftToTheNext() {
        var order = shop.place(item("MUG", 1, "25.00")).pay();
        sync();
        world.ports().http().serve(shop.domain(), request -> {
            if (request.body().contains(order.gid())) {
                world.ports().http().serve(shop);
                world.ports().table().onceBeforeAQuery(() -> {
                    order.fulfil();
                    sync();
                });
            }
            return Network.to(shop).send(request);
        });

        assertThat(fields(audit(), "entries", "orders", "faults")).isEqualTo("3 1 0");
        assertThat(fields(audit(), "entries", "orders", "faults")).isEqualTo("1 1 0");
    }

    @Test
    void aFirstNumberThatIsRaisedDuringTheJobLeavesNoGap() {
        world.ports().http().serve(shop.domain(), request -> {
            world.ports().http().serve(shop);
            configure(settings -> settings.putObject("invoiceSeries").put("first", 3));
            shop.place(item("MUG", 1, "25.00")).pay();
            sync();
            books.call("POST", "/audits", "").ok();
            return Network.to(shop).send(request);
        });

        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000003 25.00");
        assertThat(fields(books.get("/audits").at("/items/0"), "entries", "faults"))
                .isEqualTo("3 0");
    }

    @Test
    void aFirstNumberThatIsRaisedAndLoweredAgainLeavesNoGap() {
        for (int first : List.of(1, 500, 1)) {
            world.pass(Duration.ofMinutes(1));
            configure(settings -> settings.putObject("invoiceSeries").put("first", first));
            shop.place(item("MUG", 1, "25.00")).pay();
            sync();
        }

        assertThat(books.documents()).containsExactly("INV-000001 25.00", "INV-000500 25.00", "INV-000501 25.00");
        assertThat(faults(audit())).isEmpty();
    }

    private PracticeOrder atFault() {
        var order = shop.place(item("MUG", 1, "25.00")).pay();
        world.pass(Duration.ofSeconds(10));
        order.misbehave().addUnknownSale("9.00").touch();
        sync();
        return order;
    }

    private void hide(PracticeOrder order) {
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> request.body().contains(order.gid())
                                ? new Http.Reply(503, Map.of(), "")
                                : Network.to(shop).send(request));
    }
}
