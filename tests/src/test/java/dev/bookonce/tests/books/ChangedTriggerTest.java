package dev.bookonce.tests.books;

import static dev.bookonce.contract.settings.InvoiceOn.FULFILLED;
import static dev.bookonce.contract.settings.InvoiceOn.PAID;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChangedTriggerTest extends InAWorld {

    @Test
    void anOrderThatTheNewTriggerMakesDueIsInvoicedUnprompted() {
        invoiceOn(FULFILLED);
        shop.place(item("MUG", 1, "25.00")).pay();
        sync();
        world.pass(Duration.ofHours(12));
        shop.place(item("CAP", 1, "9.00"));
        world.sweep();
        world.sweep();
        assertThat(books.documents()).isEmpty();

        invoiceOn(PAID);
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 25.00");
    }

    @Test
    void aDocumentThatWasBookedByHandIsNotIssuedUnderAnEarlierTrigger() {
        var order = shop.place(item("MUG", 1, "25.00"));
        world.pass(Duration.ofMinutes(1));
        order.misbehave().addUnknownSale("5.00").pay("30.00");
        sync();
        books.resolve(order, books.holdKeys(order).get(0), "dismiss").ok();
        world.process();

        invoiceOn(InvoiceOn.CREATED);
        order.touch();
        world.sweep();

        assertThat(books.documents()).isEmpty();
    }

    /** Every way in which the cut-over and the change can fall among an order's three steps, in either order of the last two. */
    static Stream<Arguments> histories() {
        var all = new ArrayList<Arguments>();
        for (List<InvoiceOn> steps :
                List.of(List.of(InvoiceOn.CREATED, PAID, FULFILLED), List.of(InvoiceOn.CREATED, FULFILLED, PAID))) {
            for (InvoiceOn from : steps) {
                for (InvoiceOn to : steps) {
                    for (int cutOver = 0; cutOver < steps.size() && from != to; cutOver++) {
                        for (int change = cutOver; change <= steps.size(); change++) {
                            all.add(Arguments.of(steps, from, to, cutOver, change));
                        }
                    }
                }
            }
        }
        return all.stream();
    }

    @ParameterizedTest
    @MethodSource("histories")
    void anOrderIsInvoicedOnceHereOrInTheErp(
            List<InvoiceOn> steps, InvoiceOn from, InvoiceOn to, int cutOver, int change) {
        shop = world.newShop("new");
        PracticeOrder order = null;
        for (int step = 0; step <= steps.size(); step++) {
            if (step == cutOver) {
                loseWebhooks();
                invoiceOn(from);
            }
            if (step == change) {
                invoiceOn(to);
                world.sweep();
            }
            world.pass(Duration.ofHours(1));
            if (step < steps.size()) {
                order = step == 0
                        ? shop.place(item("MUG", 1, "25.00"))
                        : steps.get(step) == PAID ? order.pay() : order.fulfil();
            }
            if (step >= cutOver) {
                sync();
            }
        }

        boolean inTheErp = steps.indexOf(from) < cutOver;
        assertThat(books.documents()).isEqualTo(inTheErp ? List.of() : List.of("INV-000001 25.00"));
    }

    private void invoiceOn(InvoiceOn trigger) {
        world.pass(Duration.ofMinutes(1));
        configure(settings -> settings.put("invoiceOn", Json.name(trigger)));
    }
}
