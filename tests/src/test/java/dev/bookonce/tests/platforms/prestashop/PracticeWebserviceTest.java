package dev.bookonce.tests.platforms.prestashop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Reply;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The practice shop lists and refuses as the real Webservice did when it was probed. */
class PracticeWebserviceTest extends AtThePracticePrestaShop {
    @Test
    void itRefusesInPrestaShopsOwnWords() {
        JsonNode real = recorded("probes/02-auth").path("results");

        assertAsRecorded(call("GET", "/orders", "X".repeat(32)), real.path("unknown key"));
        assertAsRecorded(call("DELETE", "/orders", shop.api().key()), real.path("method not granted"));
        shop.api().switchOff();
        assertAsRecorded(call("/orders"), real.path("Webservice switched off"));
        assertThat(shop.api().callCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/orders?filter[id]=[9999]",
                "/orders?display=[id,date_upd]&filter[date_upd]=>[2027-01-02 13:38:11]",
                "/order_returns"
            })
    void itAnswersAProbeWithTheRecordedStatusAndCode(String target) {
        JsonNode real = recorded("probes/01-lists").path("replies").path("GET " + target);

        assertThat(call(target).status()).isEqualTo(real.path("status").asInt());
        assertThat(get(target).isArray()).isEqualTo(real.path("body").isArray());
        assertThat(get(target).at("/errors/0/code")).isEqualTo(real.at("/body/errors/0/code"));
    }

    @Test
    void itsStatusesHaveTheRecordedFlags() {
        JsonNode real = recorded("shop/04-order-states").findPath("order_states");

        assertThat(get("/order_states?display=full&filter[id]=[1,13]").path("order_states"))
                .hasSize(8)
                .allSatisfy(status -> assertThat(real)
                        .anyMatch(row -> ((ObjectNode) row.deepCopy())
                                .retain(status.propertyNames())
                                .equals(status)));
    }

    @Test
    void aKeyLacksOnlyTheRightThatItIsDenied() {
        shop.api().deny("order_slip");

        assertThat(call("/order_slip").status()).isEqualTo(401);
        assertThat(get("/order_slip").at("/errors/0/code").asInt()).isEqualTo(26);
        assertThat(call("/orders").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "filter[id]=[1|3]; 1 3",
                "filter[id]=[3,2]; 2 3",
                "filter[id]=>[2]; 3",
                "filter[id]=>=[2]; 1 2 3",
                "limit=1,1; 2",
                "filter[date_upd]=[2027-01-02 13:02:00,2099-01-01 00:00:00]&date=1; 2 3"
            })
    void itFiltersAsTheRealOneDoes(String query, String ids) {
        for (String id : List.of("1", "2", "3")) {
            clock.advance(Duration.ofMinutes(1));
            shop.place(goods(mugs(1)).id(id));
        }

        assertThat(String.join(" ", get("/orders?sort=[id_ASC]&" + query).findValuesAsString("id")))
                .isEqualTo(ids);
    }

    @Test
    void aPaymentThroughTheWebserviceLeavesTheOrderAsItWas() {
        PracticeOrder order = shop.place(goods(mugs(2)));
        JsonNode before = get("/orders?display=full");
        clock.advance(Duration.ofMinutes(1));

        order.quietly().pay();

        assertThat(get("/orders?display=full")).isEqualTo(before);
        assertThat(get("/order_payments?display=full").findValuesAsString("order_reference"))
                .containsExactly(shop.referenceOf(order));
    }

    @Test
    void aHalfWrittenOrderHasItsTotalAndItsDateButNoStatusOrLines() {
        PracticeOrder order = shop.place(goods(mugs(2)).paid());
        JsonNode whole = get("/orders?display=full");

        shop.halfWrite(writes -> 1);
        assertThat(ShopBooks.fields(
                        get("/orders?display=full").at("/orders/0"),
                        "current_state",
                        "total_paid",
                        "date_upd",
                        "associations"))
                .isEqualTo("0 29.750000 2027-01-02 13:00:00");

        shop.finishWriting(order);
        assertThat(get("/orders?display=full")).isEqualTo(whole);
    }

    @Test
    void anHourOfItsTimesComesTwiceInAutumn() {
        for (String moment : List.of("2027-10-31T00:30:00Z", "2027-10-31T01:30:00Z")) {
            clock.advanceTo(moment);
            shop.place(goods(mugs(1)));
        }

        assertThat(get("/orders?display=[date_add]").findValuesAsString("date_add"))
                .containsExactly("2027-10-31 02:30:00", "2027-10-31 02:30:00");
    }

    private static void assertAsRecorded(Reply reply, JsonNode real) {
        assertThat(reply.status()).isEqualTo(real.path("status").asInt());
        assertThat(Json.MAPPER.readTree(reply.body())).isEqualTo(real.path("body"));
    }
}
