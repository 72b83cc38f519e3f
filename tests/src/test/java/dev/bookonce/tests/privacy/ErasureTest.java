package dev.bookonce.tests.privacy;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import dev.bookonce.support.Digest;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ErasureTest extends OnShopify {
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
        List<Delivery> late = List.of(shop.delivery(order, Topic.ORDERS_UPDATED));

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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"email\": \"Zoë.Ann@Example.COM\"}",
                "{\"email\": \"zo\\u00EB.ann\\u0040example.com\"}",
                "{\"email\": \"zoe\\u0308.ann@example.com\"}",
                "{\"payload\": \"{\\\"email\\\": \\\"zo\\\\u00eb.ann@example.com\\\"}\"}",
                "{\"url\": \"https:\\/\\/shop.example\\/?email=zo%C3%AB.ann%40example.com\"}",
                "{\"email\": \"ZOË.ANN@EXAMPLE.COM\", 100% broken",
                "{\"phone\": \"(030) 555-01 23\"}",
                "{\"customer\": \"gid:\\/\\/shopify\\/Customer\\/4711\"}"
            })
    void aStrayIsErasedHoweverItSpellsTheCustomer(String body) {
        stray(body);
        stray("{\"id\": 147110, \"email\": \"zoe.bell@example.com\", \"phone\": \"030 5550124\"}");
        String request = """
 {"shop_domain": "acme.myshopify.com", "orders_to_redact": [],
  "customer": {"id": 4711, "email": "zoë.ann@example.com", "phone": "+49305550123"}}""";

        world.deliver(shop.webhooks().sign(Topic.CUSTOMERS_REDACT, request.getBytes(UTF_8)));

        assertThat(books.get("/strays").findValuesAsString("hasBody"))
                .containsExactlyInAnyOrder("false", "false", "true");
        assertThat(world.storage().everything()).contains("zoe.bell");
    }

    @Test
    void anErasureByHandReachesTheStraysOfItsOrder() {
        order = place();
        sync();
        stray("{\"email\": \"" + DETAIL + "@EXAMPLE.com\"}");
        stray("{\"about\": " + order.id() + ", \"note\": \"" + DETAIL + "\"}");
        stray("{\"email\": \"other@example.com\"}");

        eraseByHand();

        assertNowhere(DETAIL);
        assertThat(world.storage().everything()).contains("other@example.com");
    }

    @Test
    void theTimelineSaysWhoAskedAndASecondRequestAddsNothing() {
        var other = shop.place(item("MUG", 1, "10.00")).pay();
        order = place();
        sync();

        eraseByHand();
        shop.webhooks().redactCustomer(order.id(), other.id());
        sync();

        assertThat(Stream.of(order, other).flatMap(each -> books.timeline(each, "decision").stream()))
                .map(decision -> ShopBooks.fields(decision, "cause", "by"))
                .containsExactly("privacy " + Lambdas.CALLER, "privacy Shopify");
    }

    @Test
    void theBusNeverLearnsWhichCustomerItWas() {
        Customer customer = Customer.named("Ada");
        shop.place(basket(item("MUG", 1, "10.00")).checkout(checkout -> checkout.by(customer)))
                .pay();
        sync();

        world.relay();

        assertThat(books.feed().toString()).contains(customer.id());
        assertThat(world.ports().busEvents()).hasSize(3).asString().doesNotContain(customer.id());
    }

    @Test
    void notEvenADigestOfTheReferenceStays() {
        order = place();
        sync();
        String digest = Digest.of("po-" + DETAIL);
        assertThat(world.storage().everything()).contains(digest);

        eraseByHand();
        assertNowhere(digest);
        order.refund("MUG", 1);
        sync();

        assertNowhere(digest);
    }

    @ParameterizedTest
    @CsvSource({"shop, webhook", "shop, sweep", "shop, back-fill", "customer, sweep", "customer, back-fill"})
    void anOrderThatIsFirstMetAfterTheRequestIsBookedWithoutItsData(String asker, String way) {
        order = place();
        List<Delivery> late = shop.webhooks().drain();
        if (way.equals("back-fill")) {
            world.pass(Duration.ofHours(1));
        }
        configure(settings -> settings.put("eraseBuyer", true)
                .put("bookFrom", world.ports().now().toString()));
        world.deliver(shop.delivery(order, asker.equals("shop") ? Topic.SHOP_REDACT : Topic.CUSTOMERS_REDACT));

        switch (way) {
            case "webhook" -> world.deliver(late);
            case "sweep" -> world.sweep();
            default -> {
                books.call("POST", "/backfill", "{\"from\": \"2026-01-01T00:00:00Z\"}")
                        .ok();
                world.sweep();
            }
        }

        assertThat(books.documents()).containsExactly("INV-000001 30.00");
        assertThat(books.order(order).path("erased").asBoolean()).isTrue();
        assertNowhere(DETAIL, BUYER);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theWebhooksOfAnOrderThatCannotBeReadDoNotOutlastTheShopsErasure(boolean cameFirst) {
        order = place();
        List<Delivery> webhooks = shop.webhooks().drain();
        shop.uninstall();
        world.deliver(cameFirst ? webhooks : List.of());
        world.deliver(shop.delivery(order, Topic.SHOP_REDACT));
        if (!cameFirst) {
            world.sweep();
            world.deliver(webhooks);
            assertNowhere(DETAIL);
        }

        shop.access().reinstall();
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();
        world.sweep();

        assertThat(books.documents()).hasSize(1);
        assertNowhere(DETAIL);
    }

    @Test
    void whatAnEarlierVersionStoredAfterAShopsErasureIsErasedAndNothingMore() {
        var erased = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        world.deliver(shop.delivery(erased, Topic.SHOP_REDACT));
        world.reconcile(world.ports().now());
        world.process();
        order = place();
        List.of("erased", "erasure")
                .forEach(row -> world.ports()
                        .table()
                        .write(new ShopPartitions(shop.domain())
                                .state(row, ObjectNode.class)
                                .delete()));
        sync();
        assertThat(world.storage().everything()).contains(DETAIL);
        configure(settings -> settings.put("eraseBuyer", true));

        world.sweep();

        assertNowhere(DETAIL);
        assertThat(books.document("INV-000001").at("/buyer/name").asString()).isEqualTo("Sample Customer");
    }

    @ParameterizedTest
    @CsvSource({"by hand, false", "by hand, true", "customer, true", "shop, true"})
    void anOrderOfARemovedShopIsShownAndErasedAsFarAsItsLastSettingsSaid(String asker, boolean eraseBuyer) {
        configure(settings -> settings.put("eraseBuyer", eraseBuyer));
        order = place();
        sync();
        world.relay();
        if (!asker.equals("by hand")) {
            world.post(
                    List.of(shop.delivery(order, asker.equals("shop") ? Topic.SHOP_REDACT : Topic.CUSTOMERS_REDACT)));
        }
        books.call("DELETE", "", "").ok();
        world.restart();
        assertThat(books.get("/orders/" + order.id() + "/personal-data").toString())
                .contains(DETAIL, BUYER);

        if (asker.equals("by hand")) {
            eraseByHand();
        }
        world.process();

        assertNowhere(DETAIL);
        assertThat(world.storage().everything().contains(BUYER)).isEqualTo(!eraseBuyer);
        assertThat(books.documents()).containsExactly("INV-000001 30.00");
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
    void theErasureOfARemovedShopThatOutlastsItsBatchStillReachesEveryOrder() {
        IntStream.range(0, 120)
                .forEach(i -> shop.place(item("MUG", 1, "10.00")).note(DETAIL).pay());
        loseWebhooks();
        world.sweep();
        world.relay();
        world.post(List.of(shop.delivery(place(), Topic.SHOP_REDACT)));
        books.call("DELETE", "", "").ok();
        world.restart();
        world.ports()
                .table()
                .onceAfter(
                        writes -> writes.get(0).key().sort().equals("erased"),
                        () -> world.pass(Duration.ofSeconds(61)));

        world.process();

        assertThat(world.logged("process.failed")).hasSize(1);
        assertNowhere(DETAIL);
    }

    @Test
    void aPrivacyRequestIsCarriedOutThoughTheTableWasRestoredToBeforeItsShop() {
        world.storage().backUp();
        PracticeShopify later = world.newShopify("later.myshopify.com");
        world.connect(later, settings -> {});
        world.post(List.of(later.delivery(later.place(item("MUG", 1, "10.00")), Topic.CUSTOMERS_REDACT)));
        world.storage().restore();
        world.restart();

        world.process();

        assertThat(world.logged("process.failed")).isEmpty();
        assertThat(world.storage().everything()).contains("later.myshopify.com#privacy");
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

    private void stray(String body) {
        world.deliver(shop.webhooks().sign(Topic.RETURNS_UPDATE, body.getBytes(UTF_8)));
    }

    private void eraseByHand() {
        books.call("DELETE", "/orders/" + order.id() + "/personal-data", "").ok();
        world.process();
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
