package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.state.Refund.Restock;
import dev.bookonce.runtime.Http;
import dev.bookonce.storefront.shopify.admin.Query;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.Network;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every connection of an order is followed to its end. */
class PagingTest extends InAWorld {

    @Test
    void pagesOfTwoStatesAreNotTakenForOneOrder() {
        var order = shop.place(item("MUG", 20, "1.00")).pay();
        for (int refund = 0; refund < 15; refund++) {
            world.pass(Duration.ofSeconds(1));
            order.refund("MUG", 1);
        }
        sync();
        Http honest = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            if (request.body().contains("query MoreAgreements")) {
                order.lagReads(3);
            }
            return honest.send(request);
        });
        world.pass(Duration.ofSeconds(1));
        order.touch();
        sync();

        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(books.order(order).path("reason").asString()).contains("changed while it was being read");
    }

    @Test
    void anOrderLargerThanEveryFirstPageIsReadWhole() {
        var documents = new HashSet<String>();
        Http shopify = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            documents.add(Json.MAPPER.readTree(request.body()).path("query").asString());
            return shopify.send(request);
        });
        List<String> skus =
                IntStream.range(0, 60).mapToObj(line -> "SKU-" + line).toList();
        var order = shop.place(skus.stream().map(sku -> item(sku, 3, "1.00")).toArray(Item[]::new))
                .pay()
                .fulfil();
        order.refund(refund -> skus.forEach(sku -> refund.units(sku, 1, Restock.RETURN)));
        for (String sku : skus.subList(0, 5)) {
            world.pass(Duration.ofMinutes(1));
            order.openReturn(sku, 1).restock().refund().close();
        }
        world.pass(Duration.ofMinutes(1));
        order.openReturn().restock().refund().close();
        sync();

        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.order(order).path("bookedTotal").asString()).isEqualTo("0.00");
        assertThat(books.documents()).hasSize(8);
        assertThat(books.stock()).isEmpty();
        assertThat(documents)
                .containsAll(Stream.of(
                                Query.MORE_AGREEMENTS,
                                Query.MORE_SALES,
                                Query.MORE_LINE_ITEMS,
                                Query.MORE_FULFILLMENT_LINES,
                                Query.MORE_REFUND_LINES,
                                Query.MORE_RETURNS,
                                Query.MORE_REVERSE_LINES)
                        .map(Query::document)
                        .toList());
    }

    @Test
    void aLaterPageThatFailsBooksNothingFromTheFirst() {
        Http shopify = Network.to(shop);
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> request.body().contains("MoreLineItems")
                                ? new Http.Reply(503, Map.of(), "")
                                : shopify.send(request));
        var order = shop.place(IntStream.range(0, 60)
                        .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();
        sync();

        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(books.feed()).isEmpty();
    }
}
