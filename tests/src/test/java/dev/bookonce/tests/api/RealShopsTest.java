package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Shops that differ from the practice shop in ways that the operator has to be told of. */
class RealShopsTest extends OnShopify {
    private static final String SECOND_NAME = "acme-mugs.myshopify.com";

    @Test
    void theCheckNamesWhatShopifyDenies() {
        shop.place(item("MUG", 1, "25.00"));
        assertThat(check("order")).isEqualTo("true Shopify shows all of #1001.");

        shop.access().hideCustomerData();
        assertThat(check("order")).contains("email, billing address, shipping address");
    }

    @Test
    void theCheckDoesNotClaimToHaveReadAnOrderOfAShopThatHasNone() {
        assertThat(check("order")).contains("not checked");
    }

    @Test
    void aShopCannotBeAddedUnderItsSecondName() {
        ApiReply reply = addUnderSecondName();

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("must be acme.myshopify.com");
        assertThat(books.call("GET", "", "").status()).isEqualTo(404);
    }

    @Test
    void oneThatWasAddedSoWhileShopifyWasDownIsToldTheNameToUse() {
        shop.api().failWith(503);
        addUnderSecondName().ok();
        shop.api().recover();
        shop.place(item("MUG", 1, "25.00")).pay();
        world.sweep();

        assertThat(books.feed()).as("it is booked under the first name alone").isEmpty();

        assertThat(check("name")).startsWith("false").contains("add it as acme.myshopify.com");
        assertThat(books.get("").at("/connection/problem").asString()).contains("acme.myshopify.com");
    }

    @Test
    void anAnswerInALaterVersionIsReported() {
        assertThat(check("version")).startsWith("true");
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> new Http.Reply(
                                200,
                                Map.of("x-shopify-api-version", "2027-01"),
                                ((Http.Reply) Network.to(shop).send(request)).body()));
        world.sweep();

        assertThat(check("version")).startsWith("false").contains("2026-10", "2027-01");
        assertThat(books.get("").at("/connection/problem").asString()).contains("2027-01");
    }

    @Test
    void aShortBackfillWithoutReadAllOrdersSaysWhatItCouldNotSee() {
        shop.access().withdrawScope("read_all_orders");
        books.call("POST", "/backfill", "{\"from\": \"2025-12-16T00:00:00Z\"}").ok();
        world.sweep();

        assertThat(fields(books.get("/backfill"), "state", "problem"))
                .startsWith("incomplete")
                .contains("read_all_orders", "refund");
    }

    private ApiReply addUnderSecondName() {
        world.ports().http().serve(SECOND_NAME, Network.to(shop));
        books = new ShopBooks(world, SECOND_NAME);
        return books.call(
                "PUT",
                "",
                Json.write(Map.of(
                        "domain",
                        SECOND_NAME,
                        "webhookSecrets",
                        List.of(shop.webhookSecret()),
                        "accessToken",
                        shop.accessToken())));
    }

    private String check(String name) {
        return books.get("/check")
                .path("checks")
                .valueStream()
                .filter(check -> check.path("name").asString().equals(name))
                .map(check -> fields(check, "ok", "finding", "fix"))
                .findFirst()
                .orElseThrow();
    }
}
