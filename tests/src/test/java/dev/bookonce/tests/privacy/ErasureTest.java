package dev.bookonce.tests.privacy;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.platform.Http;
import dev.bookonce.platform.Metric;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.webhooks.Delivery;
import dev.bookonce.practice.webhooks.Topic;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ErasureTest extends InAWorld {
    /** Each detail holds the first word, and each part of the buyer the second. */
    private static final String DETAIL = "zebulon";

    private static final String BUYER = "Quillfeather";

    private final Random random = new Random(1);
    private PracticeOrder order;

    @BeforeEach
    void answerEveryPushWithWhatTheReceiverKnowsOfTheCustomer() {
        world.ports()
                .http()
                .serve(
                        "erp.example",
                        request -> new Http.Reply(
                                200,
                                Map.of(),
                                request.body().contains("KEEP") ? "" : "Booked for " + DETAIL + " " + BUYER));
    }

    @ParameterizedTest
    @CsvSource({"customer, false", "customer, true", "shop, false", "shop, true", "by hand, true"})
    void afterErasureNoPersonalDataIsAnywhereAndNoneComesBack(String asker, boolean eraseBuyer) {
        configure(settings -> Erp.addTo(settings.put("eraseBuyer", eraseBuyer), "erp", "https://erp.example/in"));
        trade();
        List<String> documents = books.documents();
        assertThat(world.storage().everything()).contains(DETAIL, BUYER);
        assertThat(world.storage().objects()).isNotEmpty();
        List<Delivery> late = List.of(order.delivery(Topic.ORDERS_UPDATED));

        switch (asker) {
            case "customer" -> shop.webhooks().redactCustomer(order.id());
            case "shop" -> shop.webhooks().redactShop();
            default ->
                books.call("DELETE", "/orders/" + order.id() + "/personal-data", "")
                        .ok();
        }
        sync();
        world.sweep();
        String[] gone = eraseBuyer ? new String[] {DETAIL, BUYER} : new String[] {DETAIL};
        assertNowhere(gone);
        assertThat(books.documents()).isEqualTo(documents);
        assertThat(books.document("INV-000002").at("/buyer/name").asString(""))
                .isEqualTo(eraseBuyer ? "" : "Ada " + BUYER);
        assertThat(editNote().status()).isEqualTo(410);

        world.deliver(late);
        order.refund("MUG", 1).note(DETAIL + " again " + noise());
        sync();
        world.pass(Duration.ofDays(1));
        order.edit(edit -> edit.add(item("CAP", 1, "5.00")));
        world.sweep();
        books.call("POST", "/destinations/erp/rewind", "{\"to\": 0}").ok();
        world.relay();

        assertThat(books.documents()).hasSize(documents.size() + 2);
        assertNowhere(gone);
        assertThat(world.storage().objects()).isEmpty();
    }

    @Test
    void anotherCustomersOrderIsLeftAlone() {
        var other =
                shop.place(item("KEEP", 1, "10.00")).note("Leave at the door").pay();
        order = shop.place(item("MUG", 1, "10.00")).pay();
        shop.webhooks().redactCustomer(order.id());
        sync();

        assertThat(books.order(order).path("erased").asBoolean()).isTrue();
        JsonNode held = books.get("/orders/" + other.id() + "/personal-data");
        assertThat(held.at("/documents/0/details/note").asString()).isEqualTo("Leave at the door");
        assertThat(held.path("deliveries")).isNotEmpty();
    }

    @Test
    void anOrderErasedBeforeItWasEverSeenIsBookedWithoutItsData() {
        configure(settings -> settings.put("eraseBuyer", true));
        order = place();
        List<Delivery> late = shop.webhooks().drain();
        shop.webhooks().redactCustomer(order.id());
        sync();

        world.deliver(late);

        assertThat(books.documents()).containsExactly("INV-000001 30.00");
        assertNowhere(DETAIL, BUYER);
    }

    @Test
    void anErasureThatIsInterruptedIsFinished() {
        order = place();
        sync();
        world.ports()
                .table()
                .onceAfter(writes -> writes.get(0).key().partition().endsWith("#feed"), () -> {
                    throw new IllegalStateException("killed");
                });

        shop.webhooks().redactCustomer(order.id());
        sync();

        assertThat(world.metric(Metric.PROCESS_FAILURES)).isEqualTo(1);
        assertNowhere(DETAIL);
    }

    @Test
    void aDeliveryOfNoOrderThatMentionsTheCustomerIsErasedAndOthersStay() {
        for (String email : List.of("customer@example.com", "other@example.com")) {
            world.deliver(
                    shop.webhooks().sign(Topic.RETURNS_UPDATE, ("{\"email\": \"" + email + "\"}").getBytes(UTF_8)));
        }

        shop.webhooks().redactCustomer();
        sync();

        assertThat(world.storage().everything()).contains("other@example.com").doesNotContain("customer@example.com");
    }

    @Test
    void aShopsErasureReachesEveryOrderAfterTheUninstallAndTheShopCannotBeRemovedHalfWay() {
        IntStream.range(0, 120)
                .forEach(i -> shop.place(item("MUG", 1, "10.00")).note(DETAIL).pay());
        loseWebhooks();
        world.sweep();
        shop.uninstall();
        shop.webhooks().redactShop();
        sync();
        assertThat(books.call("DELETE", "", "").status()).isEqualTo(409);

        world.sweep();
        world.sweep();

        books.call("DELETE", "", "").ok();
        assertNowhere(DETAIL, "shop@example.com");
        assertThat(books.documents()).hasSize(120);
    }

    @Test
    void aShopsErasureSparesOrdersPlacedAfterIt() {
        shop.webhooks().redactShop();
        sync();
        world.pass(Duration.ofSeconds(1));
        order = place();
        sync();

        world.sweep();

        assertThat(books.order(order).path("erased").asBoolean()).isFalse();
    }

    private PracticeOrder place() {
        return shop.place(basket(item("MUG", 3, "10.00"))
                        .contact(contact -> new Contact(
                                DETAIL + "@example.com",
                                DETAIL + " " + noise(),
                                "PO-" + DETAIL,
                                "TAX-" + BUYER,
                                Address.of("Ada " + BUYER).withStreet(BUYER + " Lane"),
                                Address.of(DETAIL).withStreet(DETAIL + " Road"))))
                .pay();
    }

    /** Leaves personal data in every place that can hold it. */
    private void trade() {
        order = place();
        sync();
        keyed("reissue", "PATCH", "/documents/INV-000001", "{\"buyer\": {\"company\": \"" + BUYER + " Ltd\"}}")
                .ok();
        order.note(DETAIL).refund("MUG", 1);
        sync();
        editNote().ok();
        world.relay();
        keyed("resume", "POST", "/destinations/erp/resume", "").ok();
        world.tally();
    }

    private ApiReply editNote() {
        return keyed("note", "PATCH", "/documents/INV-000002", "{\"details\": {\"note\": \"Call " + DETAIL + "\"}}");
    }

    private ApiReply keyed(String key, String method, String path, String body) {
        return world.lambdas().api(method, "/v1/shops/" + shop.domain() + path, Map.of("Idempotency-Key", key), body);
    }

    /** Enough to send a body to the bucket. */
    private String noise() {
        byte[] bytes = new byte[40_000];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private void assertNowhere(String... words) {
        String stored = world.storage().everything();
        String told = world.ports().log() + " " + world.ports().busEvents();
        assertThat(words).filteredOn(stored::contains).as("stored").isEmpty();
        assertThat(List.of(DETAIL, BUYER, shop.accessToken(), shop.webhookSecret(), Erp.SECRET))
                .filteredOn(told::contains)
                .as("logged or on the bus")
                .isEmpty();
    }
}
