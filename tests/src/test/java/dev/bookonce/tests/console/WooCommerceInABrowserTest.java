package dev.bookonce.tests.console;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ShopClient;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.cli.RunningStack;
import java.io.IOException;
import java.time.Clock;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The one form that only a shop without exchange rates has. */
@Tag("slow")
class WooCommerceInABrowserTest extends InABrowser {
    @Test
    void aMissingRateIsTypedAndAMistakeInItIsShownBesideItsField() throws IOException {
        var shop = new PracticeWooCommerce(Clock.systemUTC());
        shop.site().removeCurrencyPlugin();
        try (var server = ShopServer.start(shop, 0)) {
            String settings =
                    shop.settings().put("url", server.url().toString()).toString();
            Run.withInput(settings, () -> stack.run("shop", "add", "-")).ok();
            PracticeOrder order = shop.place(basket(item("MUG", 1, "100.00")).currency("EUR", "1.10"))
                    .pay();
            ShopClient api = ApiClient.local(stack.app().apiUrl()).shop(shop.domain());
            RunningStack.await("the hold", () -> api.status().held() == 1);

            open("/shops/" + shop.domain() + "/orders/" + order.id());
            browser.find(".resolve summary").click();
            browser.find("[name=action]").click();
            browser.type("[name=reason]", "The ECB's rate");
            browser.type("[name=rate]", "1,08");
            browser.follow(".resolve button");
            assertThat(refusal(400)).contains("beside its field");
            assertThat(browser.find(".error").getText()).contains("a point before any decimals");
            assertThat(browser.hiddenOnAPhone("rate")).isEmpty();

            browser.type("[name=rate]", "1.08");
            browser.follow(".resolve button");

            awaitText("INV-000001");
            assertThat(browser.text()).contains("at the rate 1.08");
        }
    }
}
