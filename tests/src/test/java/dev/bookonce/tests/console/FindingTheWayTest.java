package dev.bookonce.tests.console;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.world.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lists, the search and dead ends: a person always knows what they are looking at, and has a way on. */
@Tag("slow")
class FindingTheWayTest extends InABrowser {
    @Test
    void aFindInAnotherShopSaysSoUnderThatShopsWholeName() {
        OpenShop north = stack.open("keramik-manufaktur-nord");
        OpenShop south = stack.open("keramik-manufaktur-sued");
        south.booked(
                south.shopify()
                        .place(basket(item("MUG", 1, "25.00")).contact(contact -> contact.withPoNumber("S-7")))
                        .pay(),
                1);
        open(north, "");

        browser.leaveBy(() -> browser.type("[name=q]", "S-7\n"));

        assertThat(browser.find(".notice").getText())
                .contains("Nothing in keramik-manufaktur-nord.myshopify.com", "keramik-manufaktur-sued.myshopify.com");
        assertThat(browser.find(".domain").getText()).isEqualTo("keramik-manufaktur-sued.myshopify.com");
        assertThat(browser.hiddenOnAPhone("other-shop")).isEmpty();
        browser.leaveBy(() -> browser.type("[name=q]", "no such thing\n"));
        assertThat(browser.find(".domain").getText()).isEqualTo("keramik-manufaktur-sued.myshopify.com");
    }

    @Test
    void theListsOpenWithTheLatestOfAnyAgeAndNoFilterLeadsToAnEmptyPage() {
        var clock = new TestClock(Instant.now().minus(Duration.ofDays(45)));
        var shopify = new PracticeShopify("old.myshopify.com", clock);
        shopify.place(basket(item("MUG", 1, "25.00")).test());
        clock.advance(Duration.ofDays(1));
        IntStream.range(0, 100)
                .forEach(order -> shopify.place(item("MUG", 1, "25.00")).pay());
        clock.advance(Duration.ofDays(44));
        OpenShop shop = backFilled(shopify, Instant.now().minus(Duration.ofDays(46)));

        open(shop, "/orders");
        assertThat(browser.all("tbody tr"))
                .hasSize(50)
                .first()
                .matches(row -> row.getText().startsWith("#1101"));
        show("skipped");
        assertThat(browser.find("tbody").getText()).startsWith("#1001");
        assertThat(browser.text()).doesNotContain("Next page");
        show("booked");
        browser.follow("[href*='after=']");
        assertThat(browser.all("tbody tr")).hasSize(50);
        assertThat(browser.text()).doesNotContain("Next page");

        open(shop, "/documents");
        assertThat(Stream.of("from", "to").map(browser::valueOf)).containsOnly("");
        show("invoice");
        assertThat(browser.all("tbody tr")).hasSize(50);
        open(shop, "/documents?from=" + LocalDate.now(ZoneOffset.UTC).minusDays(30));
        assertThat(browser.text()).contains("No document fits.");
    }

    @Test
    void anInvoiceThatCanHaveNoEInvoiceSaysWhyInPlaceOfTheButton() {
        OpenShop shop = stack.open("no-tax-id");
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);

        open(shop, "/documents/INV-000001");
        assertThat(browser.all("[href$=ubl]")).isEmpty();
        assertThat(browser.find("aside").getText()).contains("cannot be an e-invoice", "seller.taxId");

        open(shop, "/documents/INV-000001/ubl");
        assertThat(browser.complaints()).singleElement().asString().contains("422");
        browser.follow("main .button");
        assertThat(browser.find(".sheet").getText()).contains("INV-000001");
    }

    @Test
    void aCorrectedBuyerIsNoRefundOnTheChartAndItsReversalIsNamed() {
        OpenShop shop = stack.open("charted");
        PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).pay();
        shop.booked(order, 1);
        DocumentView reissued = shop.api()
                .at("documents", "INV-000001")
                .patch(
                        new Requests.DocumentPatch(null, Json.object().put("company", "Right"), null),
                        DocumentView.class);

        open(shop, "/orders/" + order.id());
        assertThat(browser.text()).contains("INV-000001 replaced", "CN-000001 a reversal");
        open(shop, "/months/" + YearMonth.from(reissued.document().heading().date()));
        assertThat(browser.find(".legend").getText()).containsIgnoringWhitespaces("sales 25.00 refunds 0.00");
    }

    @Test
    void aCancelledOrderSaysSoAndHowItWasFound() {
        OpenShop shop = stack.open("cancelling");
        PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).cancel();
        shop.await(order, found -> found.hasNonNull("cancelledAt"));

        open(shop, "/orders/" + order.id());

        assertThat(browser.find("h1").getText()).contains("cancelled");
        assertThat(browser.find(".timeline").getText())
                .containsPattern("by (sweep|backfill)")
                .contains("It was cancelled in Shopify");
    }

    private void show(String choice) {
        browser.find("[value=" + choice + "]").click();
        browser.follow(".filters button");
    }
}
