package dev.bookonce.tests.console;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.world.TestClock;
import java.time.YearMonth;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The console closes a month only over what the person has seen. */
@Tag("slow")
class ClosingInTheConsoleTest extends InABrowser {
    @Test
    void whatHasBecomeUnfinishedSinceThePageWasOpenedIsShownFirst() {
        YearMonth month = YearMonth.now(ZoneOffset.UTC).minusMonths(2);
        var shopify = new PracticeShopify(
                "closing.myshopify.com",
                new TestClock(month.atDay(15).atStartOfDay(ZoneOffset.UTC).toInstant()));
        OpenShop shop =
                backFilled(shopify, month.atDay(1).atStartOfDay(ZoneOffset.UTC).toInstant());
        open(shop, "/months/" + month);
        browser.follow(".title .primary");
        awaitText("This closes the books");
        PracticeOrder order =
                shopify.place(item("MUG", 1, "25.00")).pay().misbehave().addUnknownSale("5.00");
        shop.deliver(shop.shopify().delivery(order, Topic.ORDERS_UPDATED));
        shop.await(order, found -> found.path("status").asString().equals("held"));

        browser.follow("main button");
        assertThat(browser.text()).contains("although it is unfinished: 1 order held");
        assertThat(refusal(409)).contains("It was not closed");
        assertThat(shop.api().periods().closedThrough()).isNull();
        browser.find("[name=despite]").click();
        browser.follow("main button");

        assertThat(browser.text()).contains("It was closed over: 1 order held");
    }
}
