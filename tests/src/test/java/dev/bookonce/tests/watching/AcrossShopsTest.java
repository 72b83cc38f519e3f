package dev.bookonce.tests.watching;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.shops.Connections;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Row;
import dev.bookonce.table.Write;
import dev.bookonce.tests.aws.Loopback;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAFleet;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ServedApi;
import dev.bookonce.tests.world.ShopBooks;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** The API and the command, asked about more shops than a screen has room for. */
class AcrossShopsTest extends InAFleet {
    private List<PracticeShopify> shops;
    private ServedApi api;

    @BeforeEach
    void openEightShops() {
        shops = openSome(1, 8);
        world.sweep();
        api = new ServedApi(world);
    }

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void whatNeedsAPersonCostsNoMoreAmongTenTimesAsManyShops() throws IOException {
        hold(shops.get(2));
        shops.get(5).api().failWith(401);
        world.sweep();
        try (var console = api.console(world.ports().clock())) {
            List<Runnable> questions = List.of(
                    this::inNeed,
                    () -> bookonce("status").exits(3),
                    () -> bookonce("held").exits(3),
                    () -> bookonce("status", "--shop", "s001").ok(),
                    () -> bookonce("waiting").exits(1),
                    () -> page(console, "/"),
                    () -> page(console, "/shops"),
                    () -> page(console, "/shops/s003.myshopify.com"));
            List<Integer> amongFew = questions.stream().map(this::tableCalls).toList();

            openSome(9, 80);
            world.sweep();

            assertThat(questions.stream().map(this::tableCalls)).isEqualTo(amongFew);
        }
    }

    @Test
    void statusIsAScreenfulByCauseHoweverManyShareOne() {
        assertThat(bookonce("status").ok().lines()).singleElement().asString().startsWith("Nothing needs a person.");
        List<PracticeShopify> many = openSome(9, 68);
        many.forEach(shop -> shop.api().failWith(503));
        shops.get(0).api().failWith(401);
        world.sweep();
        hold(shops.get(1));

        Run status = bookonce("status");

        status.exits(3);
        assertThat(status.lines())
                .hasSize(10)
                .filteredOn(line -> !line.startsWith("s0"))
                .containsExactly(
                        "The shop refuses its credentials: 1 shop.",
                        "The shop cannot be reached: up to 60 shops. Run: bookonce shop list --cause unreachable --url "
                                + api.url(),
                        "Orders are held: 1 shop.");
        assertThat(status.lines())
                .last()
                .isEqualTo("s002.myshopify.com (t-0): 1 order held. Run: bookonce held --shop s002.myshopify.com --url "
                        + api.url());
        assertThat(bookonce("shop", "list", "--cause", "unreachable").exits(3).lines())
                .hasSize(61);
        assertThat(bookonce("status", "--json").json().path("shops")).hasSize(68);
        assertThat(all("/v1/shops?needsAttention=true&limit=7")).hasSize(62).doesNotHaveDuplicates();
    }

    @Test
    void aCauseThatIsMendedInManyShopsLeavesAtOnce() {
        List<PracticeShopify> many = openSome(9, 68);
        List<PracticeOrder> held = many.stream().map(this::hold).toList();
        world.sweep();
        assertThat(bookonce("status").exits(3)).contains("up to 60 shops");

        for (int i = 0; i < 59; i++) {
            ShopBooks books = books(many.get(i));
            books.resolve(held.get(i), books.holdKeys(held.get(i)).get(0), "book")
                    .ok();
        }
        world.process();

        assertThat(bookonce("status").exits(3))
                .startsWith("Orders are held: 1 shop.")
                .contains("s068");
    }

    @Test
    void aSharedDestinationThatIsDownIsOneConcernAndNoShops() {
        var erp = new Erp();
        erp.answer(request -> Erp.status(503));
        world.ports().http().serve("erp.example", erp);
        ObjectNode defaults = Json.object();
        Erp.addTo(defaults, "erp", "https://erp.example/in").put("idempotent", true);
        world.lambdas()
                .api("PUT", "/v1/defaults", Map.of(), defaults.toString())
                .ok();
        world.restart();
        shops.forEach(this::sell);
        relayForMinutes(3);
        world.sweep();

        assertThat(bookonce("status").exits(3).lines())
                .singleElement()
                .asString()
                .contains("erp, which all shops share, has been down", "503");
        assertThat(bookonce("status", "--shop", "s008", "--tenant", "t-0").exits(3))
                .contains("has been down")
                .doesNotContain("503");
        assertThat(bookonce("status").exits(3))
                .containsPattern("Run: bookonce destination list --shop s00\\d\\.myshopify\\.com");
        assertThat(bookonce("status", "--tenant", "t-0").exits(3))
                .containsPattern("destination list --shop s00[2468]\\.");
        assertThat(bookonce("status", "--tenant", "t-9").exits(3)).contains("Run: bookonce shop list");
        Instant nextTry = new Features(world.ports()).outages().down().get(0).retryAt();
        assertThat(shops)
                .allSatisfy(shop -> assertThat(get("/v1/shops/" + shop.domain() + "/destinations")
                                .findValuesAsString("retryAt"))
                        .anyMatch(time ->
                                time.startsWith("20") && !Instant.parse(time).isBefore(nextTry)));
        assertThat(inNeed()).isEmpty();
        assertThat(world.ports().standingEvents()).isEmpty();

        erp.answer(request -> Erp.status(200));
        relayForMinutes(3);
        assertThat(bookonce("status").ok()).startsWith("Nothing needs a person.");
    }

    @Test
    void aTenantsDeadTokenLeadsToALinkForThatTenant() {
        shops.get(1).api().failWith(401);
        world.sweep();
        String app = "{\"clientId\": \"id\", \"clientSecret\": \"a-secret-that-is-long-enough\"}";

        assertThat(bookonce("status").exits(3)).contains("'bookonce shop invite --shop s002.myshopify.com'");
        assertThat(Run.withInput(app, () -> bookonce("shop", "invite", "--shop", "s002", "--settings", "-"))
                        .ok())
                .contains("It reconnects s002.myshopify.com for the tenant t-0.");
        assertThat(Run.withInput(
                                app,
                                () -> bookonce(
                                        "shop", "invite", "--shop", "s002", "--tenant", "t-1", "--settings", "-"))
                        .complaint(1))
                .contains("There is no shop s002");
    }

    @Test
    void aDamagedShopIsNamedAndHidesNoOther() {
        shops.stream().skip(6).forEach(this::hold);
        world.ports()
                .table()
                .write(new Write.Put(
                        new Row(Connections.keyOf(shops.get(6).domain()), 9, 1, "{}", null), new Condition.None()));
        world.sweep();

        assertThat(bookonce("status").exits(3))
                .containsSubsequence("The status cannot be read: 1 shop.", "s007", "Orders are held: 1 shop.", "s008");
    }

    @Test
    void shopsThatThereWasNoTimeToLookAtAreNotTakenForWell() {
        openSome(9, 12);
        world.ports().table().afterEachQuery(() -> world.pass(Duration.ofSeconds(6)));

        assertThat(fields(get("/v1/shops/-/attention"), "unchecked")).isEqualTo("4");
        world.ports().table().afterEachQuery(() -> {});
        assertThat(fields(get("/v1/shops/-/attention"), "unchecked")).isEqualTo("0");
    }

    @Test
    void aHandfulAreShownInFullAfterWhatNeedsAPerson() {
        PracticeShop woo = world.serve(
                PracticePlatform.WOOCOMMERCE.open("woo", world.ports().clock()));
        world.connect(woo, settings -> {});
        hold(shops.get(0));

        assertThat(bookonce("status", "--platform", "woocommerce").ok())
                .contains("woo.example (", "Last sweep", "None of these shops needs a person.")
                .doesNotContain("s001");
        assertThat(bookonce("held", "--platform", "woocommerce").ok()).contains("No order is held.");
        assertThat(bookonce("status", "--platform", "prestashop").ok()).contains("No shop fits.");
        assertThat(bookonce("status", "--all").exits(3))
                .startsWith("s001.myshopify.com: 1 order held.")
                .contains("s008.myshopify.com (connected)");
        assertThat(bookonce("status", "--platform", "shopify", "--shop", "s001").complaint(2))
                .contains("not both");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 100})
    void heldOrdersArePagedWithinAndAcrossShops(int limit) {
        Stream.of(1, 1, 1, 4, 6, 6).map(shops::get).forEach(this::hold);

        assertThat(all("/v1/shops/-/held?limit=" + limit))
                .map(each -> name(each.path("shop")) + each.at("/order/name").asString())
                .containsExactly("s002#1001", "s002#1002", "s002#1003", "s005#1001", "s007#1001", "s007#1002");
        assertThat(all("/v1/shops/-/held?tenant=t-1&limit=" + limit))
                .map(each -> name(each.path("shop")))
                .containsExactly("s005", "s007", "s007");
        assertThat(bookonce("held").exits(3)).contains("6 orders held in 3 shops.");
        assertThat(fields(bookonce("held", "--json").json().get(0), "shop", "tenant", "name"))
                .isEqualTo("s002.myshopify.com t-0 #1001");
    }

    @Test
    void aSearchShowsEachHitsShopAndSaysHowToGoOn() {
        Lists.joined(shops, openSome(9, 25)).forEach(this::sell);

        Run first = bookonce("search", "#1001");

        assertThat(first.lines().get(1)).startsWith("s001.myshopify.com | t-1 | Order #1001");
        assertThat(first.lines())
                .last()
                .isEqualTo(
                        "The shops after s020.myshopify.com were not searched. Go on with: bookonce search '#1001' --after s020.myshopify.com --url "
                                + api.url());
        assertThat(bookonce("search", "#1001", "--after", "s020.myshopify.com").lines())
                .hasSize(6)
                .last()
                .asString()
                .startsWith("s025");
        assertThat(all("/v1/shops/-/search?q=INV-1&tenant=t-0&limit=5"))
                .hasSize(12)
                .doesNotHaveDuplicates();
        assertThat(bookonce("search", "1001", "--shop", "s007").lines()).hasSize(2);
    }

    @Test
    void aSearchFindsShopsAndPayouts() {
        sell(shops.get(7));
        String payout = shops.get(7).payments().payOut();
        world.sweep();

        assertThat(bookonce("search", payout).ok()).contains("s008.myshopify.com", "Payout " + payout);
        assertThat(bookonce("search", "S003").lines())
                .contains("s003.myshopify.com | t-1 | Shopify | connected", "No order or payout fits.");
        assertThat(bookonce("search", "t-0", "--json").json().path("shops")).hasSize(4);
    }

    @Test
    void aSearchThatRunsOutOfTimeSaysWhereItStopped() {
        sell(shops.get(7));
        world.ports().table().onceBeforeAQuery(() -> world.pass(Duration.ofSeconds(6)));

        assertThat(get("/v1/shops/-/search?q=1001&limit=3"))
                .isEqualTo(Json.MAPPER.readTree("{\"items\":[],\"next\":\"s003.myshopify.com\"}"));
        assertThat(get("/v1/shops/-/search?q=1001&limit=3&after=s003.myshopify.com")
                        .path("items"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "?platform=magento, platform",
        "?cause=x, cause",
        "?needsAttention=yes, needsAttention",
        "/-/list?tenant=a*, tenant",
        "/-/held?after=x, after",
        "/-/search, q"
    })
    void badInputIsNamed(String target, String field) {
        ApiReply reply = ask("/v1/shops" + target);

        assertThat(reply.status() + " " + reply.json().path("field").asString()).isEqualTo("400 " + field);
    }

    @Test
    void aTenantSeesOnlyItsOwnShops() {
        shops.forEach(this::hold);
        world.pass(Duration.ofHours(1));

        for (String words : List.of(
                "status",
                "status --json",
                "held",
                "search 1001",
                "search s00",
                "shop list",
                "shop list --needs-attention")) {
            assertThat(bookonce((words + " --tenant t-1").split(" ")).out())
                    .as(words)
                    .contains("s001", "s007")
                    .doesNotContain("s002", "t-0");
        }
        assertThat(get("/v1/tenants/t-1/shops/-/attention").path("causes"))
                .map(group -> fields(group, "cause", "shops"))
                .containsExactly("sweep_overdue 4", "orders_held 4");
        assertThat(bookonce("status", "--tenant", "t-1").exits(3))
                .contains("Run: bookonce held --shop s001.myshopify.com", "--tenant t-1");
    }

    private void relayForMinutes(int minutes) {
        for (int minute = 0; minute < minutes; minute++) {
            world.pass(Duration.ofMinutes(1));
            world.relay();
        }
    }

    private Run bookonce(String... arguments) {
        return Run.at(api.url(), arguments);
    }

    private static void page(Loopback console, String path) {
        HttpResponse<String> reply = HttpClient.newHttpClient()
                .sendAsync(
                        HttpRequest.newBuilder(console.url().resolve(path)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(reply.statusCode()).as(reply.body()).isIn(200, 303);
    }
}
