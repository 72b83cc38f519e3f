package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.Features;
import dev.bookonce.ledger.snapshot.Dispute;
import dev.bookonce.ledger.snapshot.Hidden;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisputesTest extends OnShopify {

    @Test
    void anOrdersChargebacksAreReadWithIt() {
        var order = shop.place(item("MUG", 1, "25.00")).pay();
        assertThat(read(order).disputes()).isEmpty();

        order.openChargeback()
                .openChargeback()
                .openChargeback()
                .loseChargeback()
                .winChargeback();

        assertThat(read(order).disputes())
                .extracting(Dispute::status)
                .containsExactly(Dispute.Status.LOST, Dispute.Status.WON, Dispute.Status.OPEN);
        assertThat(read(order).disputes().get(0).id())
                .isEqualTo(order.state().disputes().get(0).id());
    }

    @ParameterizedTest
    @CsvSource({"ACCEPTED, LOST", "PREVENTED, LOST", "CHARGE_REFUNDED, LOST", "UNDER_REVIEW, OPEN", "NOVEL, OPEN"})
    void aDisputeIsLostWheneverTheCustomerHasTheMoneyBack(String shopifys, Dispute.Status ours) {
        var order = shop.place(item("MUG", 1, "25.00")).pay().openChargeback();
        world.ports().http().serve(shop.domain(), request -> {
            String honest = ((Http.Reply) Network.to(shop).send(request)).body();
            return new Http.Reply(200, Map.of(), honest.replace("NEEDS_RESPONSE", shopifys));
        });

        assertThat(read(order).disputes()).extracting(Dispute::status).containsExactly(ours);
    }

    @Test
    void aShopThatDeniesItsDisputesIsBooked() {
        shop.access().deny("Order.disputes");
        var order = shop.place(item("MUG", 1, "25.00")).pay().openChargeback();

        sync();

        assertThat(books.documents()).containsExactly("INV-000001 25.00");
        assertThat(read(order).hidden()).containsExactly(Hidden.DISPUTES);
    }

    private OrderSnapshot read(PracticeOrder order) {
        var connected =
                new Features(world.ports()).shops().current(shop.domain()).orElseThrow();
        OrderAnswer answer = new Features(world.ports())
                .storefronts()
                .api(connected.settings(), Urgency.ATTENDED, Instant.MAX)
                .order(new ShopApi.Wanted(order.id(), null));
        return (OrderSnapshot) ((OrderAnswer.Found) answer).order();
    }
}
