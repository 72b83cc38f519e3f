package dev.bookonce.tests.console;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.tests.aws.Loopback;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.RunningStack;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the pages say when something is wrong, and when it only looks so. */
@Tag("slow")
class TroubleInABrowserTest extends InABrowser {
    @Test
    void anErpThatRefusesShowsOnEveryPageAndIsResumedSkippedAndRewound() throws IOException {
        var status = new AtomicInteger(422);
        try (var erp = new Loopback(
                exchange -> Loopback.reply(exchange, status.get(), "<b>No account 4400</b>".getBytes(UTF_8)))) {
            stack.open("fine");
            OpenShop shop = stack.open(
                    "refusing",
                    settings -> settings.putArray("destinations")
                            .addObject()
                            .put("name", "erp")
                            .put("url", erp.url().toString())
                            .put("secret", "whsec_c2VjcmV0"));
            PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).pay();
            shop.booked(order, 1);
            awaitErp(shop, DestinationView.State.STOPPED);

            open("/");
            assertThat(browser.text())
                    .contains(
                            "refusing.myshopify.com needs a person",
                            "fine.myshopify.com connected",
                            "No account 4400",
                            "INV-000001");
            open(shop, "/orders/" + order.id());
            assertThat(browser.find("h1").getText()).contains("not yet in erp");
            assertThat(shop.run("destination", "list").exits(3))
                    .contains("bookonce destination skip erp 1 --revision 1 --shop refusing.myshopify.com --url "
                            + stack.app().apiUrl());
            browser.follow(".concerns a");
            assertThat(browser.find("[data-destination=erp]").getText())
                    .contains("INV-000001", "No account 4400", "None, until a person");

            submit("[data-destination=erp] .skip");
            RunningStack.await(
                    "the next refusal",
                    () -> erpOf(shop).stuckAt() != null && erpOf(shop).stuckAt().seq() == 2);
            open(shop, "/destinations");
            submit("[data-destination=erp] .resume");
            awaitText("Entry 2 was tried again, and met the trouble below.");
            assertThat(browser.hiddenOnAPhone("destination-stopped")).isEmpty();
            shop.api().at("destinations", "erp", "resume").post(new Requests.Resume(2L, null), DestinationView.class);
            awaitErp(shop, DestinationView.State.STOPPED);
            submit("[data-destination=erp] .skip");
            assertThat(refusal(409)).contains("has changed since you looked");
            status.set(200);
            open(shop, "/destinations");
            submit("[data-destination=erp] .resume");
            awaitErp(shop, DestinationView.State.CURRENT);

            status.set(422);
            open(shop, "/destinations");
            browser.find("[data-destination=erp] .rewind summary").click();
            browser.leaveBy(() -> browser.type("[data-destination=erp] [name=to]", "2\n"));
            awaitErp(shop, DestinationView.State.STOPPED);
            assertThat(erpOf(shop).position()).isEqualTo(2);
        }
    }

    @Test
    void aRefusedConnectionIsSaidInWords() throws IOException {
        URI closed;
        try (var gone = new Loopback(exchange -> {})) {
            closed = gone.url();
        }
        OpenShop shop = stack.open(
                "closed",
                settings -> settings.putArray("destinations")
                        .addObject()
                        .put("name", "erp")
                        .put("url", closed.toString())
                        .put("secret", "whsec_c2VjcmV0"));
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
        awaitErp(shop, DestinationView.State.RETRYING);

        open(shop, "/destinations");

        assertThat(browser.text())
                .contains("No connection could be made (it was refused)", "Next try")
                .doesNotContain("Exception");
    }

    @Test
    void aRetryAndAnAuditSayWhatCameOfThem() {
        OpenShop shop = stack.open("retrying");
        PracticeOrder order = shop.shopify()
                .place(item("MUG", 2, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).pending());
        shop.deliver(shop.shopify().delivery(order, Topic.ORDERS_UPDATED));
        shop.await(order, found -> found.path("status").asString().equals("waiting"));
        open(shop, "/waiting");

        browser.follow(".hold button");
        awaitText("UTC: Read from Shopify: no change.");

        shop.shopify().api().failWith(503);
        browser.follow(".title button");
        awaitText("UTC: It could not be read. Shopify answered with status 503.");
        open(shop, "/audit");
        browser.follow(".title button");
        awaitText("It cannot go on until Shopify answers again.");
        browser.follow(".concerns a");
        assertThat(browser.text()).contains("failed", "503");
        open(shop, "/waiting");
        browser.follow("main > .title button");
        assertThat(browser.text()).contains("Each is being read again");
    }

    @Test
    void wrongSignaturesAndStraysAreShown() {
        OpenShop shop = stack.open("signing");
        shop.deliver(shop.shopify().webhooks().sign(Topic.RETURNS_UPDATE, "{\"id\": 7}".getBytes(UTF_8)));
        shop.shopify().webhooks().signWith("another");
        assertThat(shop.deliver(shop.shopify().webhooks().sign(Topic.ORDERS_PAID, new byte[1])))
                .isEqualTo(401);
        RunningStack.await(
                "the tally",
                () -> shop.api().status().deliveries().refused() == 1
                        && shop.api().status().deliveries().outcomes().get(Outcome.UNROUTABLE) == 1);

        open(shop, "");
        assertThat(browser.find(".concerns").getText())
                .contains(
                        "1 webhook refused",
                        "bookonce shop rotate webhookSecret --shop signing.myshopify.com --api-port "
                                + stack.app().apiUrl().getPort());
        browser.follow("[href$=strays]");
        assertThat(browser.text()).contains("returns/update", "The body names no order.");
        browser.follow("td a");
        assertThat(browser.find("body").getText()).isEqualTo("{\"id\": 7}");
        assertThat(browser.complaints())
                .allMatch(complaint -> complaint.contains("favicon") || complaint.contains("inline style"));
    }

    @Test
    void aSearchTakesInEveryShopAndEachResultNamesItsOwn() {
        List<OpenShop> shops = List.of(stack.open("north"), stack.open("south"));
        shops.forEach(shop -> shop.booked(
                shop.shopify()
                        .place(basket(item("MUG", 1, "25.00")).contact(contact -> contact.withPoNumber("Both")))
                        .pay(),
                1));
        open(shops.get(0), "");

        browser.leaveBy(() -> browser.type("[name=q]", "both\n"));
        assertThat(browser.text()).contains("north", "south");
        browser.follow("[href*=south]");

        assertThat(browser.find(".top .shop").getText()).isEqualTo("south");
    }

    @Test
    void aLinkFromAnotherSiteLeadsToThePage() throws IOException {
        OpenShop shop = stack.open("linked");
        PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).pay();
        shop.booked(order, 1);
        String page = "<link rel=icon href=data:,><a href=" + stack.app().apiUrl()
                + "/shops/linked.myshopify.com/orders/" + order.id() + ">order</a>";
        try (var other = new Loopback(exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            Loopback.reply(exchange, 200, page.getBytes(UTF_8));
        })) {
            browser.driver.get(other.url().toString());

            browser.follow("a");

            assertThat(browser.text()).contains("Order #1001");
        }
    }

    @Test
    void amountsAndStatesReadAsAPersonWouldWriteThem() {
        OpenShop shop = stack.open("a-shop-whose-name-is-a-good-deal-longer-than-any-column");
        PracticeOrder yen = shop.shopify()
                .place(basket(item("MUG", 1, "12000")).currency("JPY", "0.007"))
                .pay()
                .refundAmount("1000");
        PracticeOrder rupiah = shop.shopify()
                .place(basket(item("CAR", 1, "1002500000")).currency("IDR", "0.00006"))
                .pay();
        shop.booked(yen, 2);
        shop.booked(rupiah, 1);

        open(shop, "/orders/" + yen.id());
        assertThat(browser.text())
                .contains("JPY 12,000", "JPY 11,000", "JPY 1,000 below Shopify’s. A refund paid more or less");
        rupiah.delete();
        shop.shopify().webhooks().drain().forEach(shop::deliver);
        shop.await(rupiah, found -> found.path("deleted").asBoolean());
        for (String page : List.of("", "/orders", "/documents", "/orders/" + rupiah.id())) {

            open(shop, page);
            assertThat(browser.text()).contains("IDR 1,002,500,000.00");
            assertThat(browser.hiddenOnAPhone("long" + page.replaceAll("\\W", "-")))
                    .as(page)
                    .isEmpty();
        }
        assertThat(browser.find("h1").getText()).contains("deleted in Shopify");
    }

    @Test
    void aPayoutThatDoesNotAddUpIsRetriedAndDismissed() {
        OpenShop shop = stack.open("paying");
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
        String id = shop.shopify().payments().schedulePayout();
        shop.shopify().payments().misstate(id, "1.00");
        shop.shopify().payments().mark(id, PaymentsAccount.Status.PAID);
        RunningStack.await(
                "the payout",
                () -> shop.api().at("payouts", id).find(PayoutView.class).isPresent());
        open(shop, "/payouts?only=outstanding");

        browser.follow("td a");
        browser.follow(".title button");
        assertThat(browser.text()).contains("will be read again");
        browser.find("summary").click();
        browser.type("[name=reason]", "Booked by hand");
        browser.follow(".resolve button");

        assertThat(browser.text()).contains("dismissed", "Booked by hand");
    }

    @Test
    void aReceiversLoginPageGetsAdviceAndNoneOfItsMarkupIsShown() throws IOException {
        byte[] login =
                "<!doctype html><html><head><title>Sign in</title><style>p{}</style></head></html>".getBytes(UTF_8);
        try (var erp = new Loopback(exchange -> Loopback.reply(exchange, 401, login))) {
            OpenShop shop = stack.open(
                    "locked-out",
                    settings -> settings.putArray("destinations")
                            .addObject()
                            .put("name", "erp")
                            .put("url", erp.url().toString())
                            .put("secret", "whsec_c2VjcmV0"));
            shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
            RunningStack.await("the refusal", () -> erpOf(shop).reason() != null);

            open(shop, "/destinations");

            assertThat(browser.text()).contains("401", "secret", "Sign in").doesNotContain("<", "p{}");
        }
    }

    private void submit(String details) {
        browser.find(details + " summary").click();
        browser.follow(details + " button");
    }

    private static void awaitErp(OpenShop shop, DestinationView.State state) {
        RunningStack.await("the ERP to be " + state, () -> erpOf(shop).state() == state);
    }

    private static DestinationView erpOf(OpenShop shop) {
        return shop.api().status().destinations().get(1);
    }
}
