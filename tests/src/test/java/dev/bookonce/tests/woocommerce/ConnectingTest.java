package dev.bookonce.tests.woocommerce;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Adding, changing and rotating a shop that has an address of its own. */
class ConnectingTest {
    private World world;
    private PracticeWooCommerce shop;
    private ShopBooks books;

    @BeforeEach
    void open(@TempDir Path directory) {
        world = new World(directory);
        shop = world.serve(new PracticeWooCommerce("shop.example", world.ports().clock()));
        books = new ShopBooks(world, shop.domain());
    }

    /** The four lines of the manual. */
    private ObjectNode settings() {
        return shop.settings().without(List.of("domain", "webhookSecrets"));
    }

    private ApiReply put(ObjectNode settings) {
        return new ShopBooks(world, SettingsReader.read(settings).domain()).call("PUT", "", settings.toString());
    }

    private ApiReply patch(ObjectNode patch) {
        return books.call("PATCH", "/settings", patch.toString());
    }

    private ShopSettings stored() {
        return new Features(world.ports()).shops().connected(shop.domain()).settings();
    }

    private void sellAndExpect(int invoices) {
        shop.place(item("MUG", 1, "25.00")).pay();
        world.deliver(shop.drainWebhooks());
        assertThat(books.issued()).hasSize(invoices);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            https://Shop.Example:443/,                                      https://shop.example,            shop.example
            www.shop.example/store/,                                        https://www.shop.example/store,  www.shop.example
            https://shop.example/de/wp-admin/admin.php?page=wc-settings#a,  https://shop.example/de,         shop.example
            https://shop.example:8443/wp-json/wc/v3,                        https://shop.example:8443,       shop.example
            https://müller.example,                                         https://xn--mller-kva.example,   xn--mller-kva.example
            http://localhost:8080,                                          http://localhost:8080,           localhost
            """)
    void anAddressIsTakenAsItIsPastedAndGivesTheDomain(String typed, String url, String domain) {
        ShopSettings read = SettingsReader.read(settings().put("url", typed));

        assertThat(read.url()).hasToString(url);
        assertThat(List.of(read.domain(), ShopDomain.typed(typed))).containsOnly(domain);
        assertThat(SettingsReader.read(Json.object(read))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url            | http://shop.example                  | url must begin with https://, since plain HTTP
            url            | https://me:secret@shop.example       | no password
            url            | ftp://shop.example                   | url must be an https:// URL
            url            | https://my shop.example              | url is not a URL
            url            | https://acme.myshopify.com           | not one of myshopify.com
            domain         | acme.myshopify.com                   | not one of myshopify.com
            domain         | outlet                               | domain must be a name with a dot
            accessToken    | shpat_1                              | accessToken is not for a shop on WooCommerce
            adminUrl       | https://shop.example                 | adminUrl is not for a shop on WooCommerce
            consumerKey    | cs_1                                 | The key begins with ck_
            consumerSecret |                                      | consumerSecret is required
            platform       | shopify                              | url is not for a shop on Shopify
            webhookUrl     | https://a.example/webhooks/shopify   | ends in /webhooks/woocommerce/shop.example
            """)
    void whatCannotWorkIsRefusedByName(String key, String value, String message) {
        assertThatThrownBy(() -> SettingsReader.read(settings().put(key, value)))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void anAddressWithNoPlatformAsksForOne() {
        assertThatThrownBy(() -> SettingsReader.read(settings().without("platform")))
                .hasMessageContaining("needs \"platform\": \"woocommerce\"");
    }

    @Test
    void aWebhookSecretIsMadeOnceKeptAndNeverShown() {
        JsonNode saved = put(settings()).ok();
        List<String> made = stored().webhookSecrets();
        world.restart();
        put(settings()).ok();
        patch(Json.object().put("eraseBuyer", true)).ok();
        world.sweep();

        assertThat(saved.path("subscriptions").asString()).isEqualTo("All are in place.");
        assertThat(stored().webhookSecrets()).hasSize(1).isEqualTo(made);
        sellAndExpect(1);
        assertThat(List.of(
                                saved,
                                books.get(""),
                                books.get("/settings"),
                                books.get("/check"),
                                world.ports().log())
                        .toString())
                .doesNotContain(
                        made.get(0), shop.api().key().key(), shop.api().key().secret());
    }

    @Test
    void aShopThatIsAddedAgainGetsANewSecretAndSoDoItsSubscriptions() {
        put(settings()).ok();
        sellAndExpect(1);
        books.call("DELETE", "", "").ok();

        put(settings()).ok();

        sellAndExpect(2);
        assertThat(shop.webhooks().subscriptions()).hasSize(6);
    }

    @Test
    void theSettingsOwnWebhookUrlWins() {
        put(settings().put("webhookUrl", "https://tunnel.example/hooks")).ok();

        assertThat(shop.drainWebhooks()).hasSize(6).allMatch(ping -> ping.path().equals("/hooks"));
    }

    @Test
    void addingWithAKeyThatCanOnlyReadSaysWhatThatMeans() {
        shop.api().key().makeReadOnly();

        assertThat(put(settings()).ok().path("subscriptions").asString()).startsWith("The key can only read");
    }

    @Test
    void aNewWebhookSecretLosesNoDeliveryAndSurvivesTheOldFile() {
        put(settings()).ok();
        shop.place(item("MUG", 1, "25.00")).pay();
        List<SignedWebhook> onTheirWay = shop.drainWebhooks();

        books.call("POST", "/secrets", "{\"webhookSecret\": \"newer\"}").ok();
        world.deliver(onTheirWay);
        books.call("DELETE", "/secrets/old", "").ok();
        put(settings()).ok();
        world.restart();

        assertThat(stored().webhookSecrets()).containsExactly("newer");
        sellAndExpect(2);
    }

    @Test
    void aKeyIsRotatedWholeAndTheOldFileCannotBringItBack() {
        put(settings()).ok();

        assertThat(books.call("POST", "/secrets", "{\"consumerKey\": \"ck_2\"}").body())
                .contains("give both");
        assertThat(books.call("POST", "/secrets", "{\"accessToken\": \"t\"}").body())
                .contains("not for a shop on WooCommerce");
        // A shop that is down cannot refuse the made-up key.
        world.ports().http().serve(shop.domain(), request -> new Http.Reply(503, Map.of(), ""));
        books.call("POST", "/secrets", "{\"consumerKey\": \"ck_2\", \"consumerSecret\": \"cs_2\"}")
                .ok();

        assertThat(put(settings()).body()).contains("undo a rotation of consumerKey and consumerSecret");
        assertThat(stored().consumerSecret()).isEqualTo("cs_2");
    }

    @Test
    void aShopMovesOnlyWithItsKeyAndKeepsItsDomain() {
        put(settings()).ok();
        var asked = new ArrayList<Http.Request>();
        world.ports().http().serve("new.example", request -> {
            asked.add(request);
            return Network.to(shop).send(request);
        });
        ObjectNode moved = settings().put("url", "https://new.example");

        assertThat(patch(moved.deepCopy().retain("url", "consumerKey")).body())
                .contains("must come with the credentials");
        assertThat(asked).isEmpty();
        assertThat(patch(moved).ok().path("notes").toString())
                .contains("has moved from https://shop.example to https://new.example");

        sellAndExpect(1);
        assertThat(asked).isNotEmpty();
        assertThat(put(moved).body()).contains("WordPress calls this shop shop.example");
        assertThat(put(moved.deepCopy().put("domain", "other.example")).body())
                .contains("is connected already, as shop.example");
        assertThat(put(settings()).status()).isEqualTo(409);
        put(moved.put("domain", "shop.example")).ok();
    }

    @Test
    void anotherNameThatLeadsToTheShopIsRefusedWhicheverComesFirst() {
        world.ports().http().serve("origin.example", Network.to(shop));
        ObjectNode alias = settings().put("url", "https://origin.example");

        assertThat(put(alias).body()).contains("domain must be shop.example");
        put(alias.deepCopy().put("domain", "shop.example")).ok();
        assertThat(put(alias).status()).isEqualTo(400);
        assertThat(put(settings()).status()).isEqualTo(409);
    }

    @Test
    void oneAddressIsConnectedOnceHoweverItIsSpelt() {
        put(settings()).ok();

        assertThat(List.of(
                        put(settings().put("domain", "other.example")),
                        put(settings().put("url", "https://WWW.shop.example/"))))
                .allSatisfy(reply -> assertThat(reply.body()).contains("each order would be booked twice"));
        books.call("DELETE", "", "").ok();
        put(settings().put("domain", "other.example")).ok();
        assertThat(put(settings()).body()).contains("is connected already, as other.example");
    }

    @Test
    void aSecondShopOnTheHostNeedsADomainOfItsOwnAndGetsItsOwnNumbers() {
        ObjectNode first = settings();
        first.putObject("seller").put("taxId", "DE136695976");
        ObjectNode outlet = first.deepCopy().put("url", "https://shop.example/outlet");
        put(first).ok();

        assertThat(put(outlet).body()).contains("give it a domain of its own");
        assertThat(stored().url()).hasToString("https://shop.example");
        assertThat(put(outlet.put("domain", "www.outlet.example"))
                        .ok()
                        .path("nextInvoice")
                        .asString())
                .isEqualTo("INV-OUTLET-000001");
    }

    @Test
    void aShopCannotChangeItsPlatform() {
        PracticeShopify shopify = world.newShopify("acme.myshopify.com");
        ShopBooks onShopify = world.connect(shopify, settings -> {});
        put(settings()).ok();

        assertThat(List.of(
                        patch(shopify.settings().put("platform", "shopify").without("domain")),
                        onShopify.call("PATCH", "/settings", settings().toString())))
                .allSatisfy(reply -> assertThat(reply.body()).contains("platform cannot be changed"));
        assertThat(List.of(
                        onShopify.call(
                                "PUT",
                                "",
                                settings().put("domain", shopify.domain()).toString()),
                        books.call(
                                "PUT",
                                "",
                                shopify.settings().put("domain", shop.domain()).toString())))
                .allSatisfy(reply -> assertThat(reply.status()).isEqualTo(400));
    }
}
