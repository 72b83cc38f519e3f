package dev.bookonce.tests.console;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.Resource;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.RunningStack;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class ConsoleInABrowserTest extends InABrowser {
    private static final String MARKUP = "<script>document.title='x'</script>\"><img src=x>";

    @Test
    void theOverviewLeadsToAnOrderAndItsPrintableInvoice() {
        OpenShop shop = stack.open("tour");
        PracticeOrder order = shop.shopify()
                .place(item("MUG", 2, "25.00").titled(MARKUP))
                .note("</textarea>" + MARKUP)
                .pay();
        Delivery paid = shop.shopify().delivery(order, Topic.ORDERS_PAID);
        IntStream.range(0, 4).forEach(time -> shop.deliver(paid));
        RunningStack.await(
                "the tally",
                () -> shop.api().status().deliveries().outcomes().values().stream()
                                .mapToLong(Long::longValue)
                                .sum()
                        == 4);

        open(shop, "");
        assertThat(browser.text()).contains("75%", "3 repeats caught", "INV-000001");
        assertThat(browser.find(".chart rect.duplicate").getRect().getHeight()).isPositive();

        browser.follow("td [href*=orders]");
        assertThat(browser.text()).contains("Order #1001", "USD 50.00", "orders/paid", "came again", "MUG reserved +2");

        browser.follow(".timeline [href*=documents]");
        assertThat(browser.find(".sheet").getText()).contains(MARKUP + "\nMUG", "</textarea>" + MARKUP, "USD 50.00");
        assertThat(browser.driver.findElements(By.cssSelector("script, main img")))
                .isEmpty();

        browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        String printed = browser.find("body").getText();
        browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        assertThat(printed).contains("INV-000001").doesNotContain("Save details", "Overview");
    }

    @Test
    void onlyTheDetailThatWasChangedStopsFollowingShopify() {
        OpenShop shop = stack.open("editing");
        PracticeOrder order = shop.shopify()
                .place(basket(item("MUG", 1, "25.00"))
                        .contact(contact -> contact.withNote("\nTwo\r\nlines ").withPoNumber("PO\n1")))
                .pay();
        shop.booked(order, 1);
        open(shop, "/documents/INV-000001");
        browser.follow(".details button");
        assertThat(browser.text()).contains("Nothing was changed");

        // Shopify changes the note while the form, which shows the old one, is open.
        syncNote(shop, order.note("Meanwhile"), "Meanwhile");
        browser.type("[name=email]", "zoe@example.com");
        browser.follow(".details button");
        assertThat(browser.find(".sheet").getText()).contains("zoe@example.com", "Meanwhile");

        JsonNode details = syncNote(
                shop,
                order.contact(contact -> contact.withEmail("other@example.com")
                        .withPoNumber("PO 2")
                        .withNote("Later")),
                "Later");
        assertThat(details.path("email").asString()).isEqualTo("zoe@example.com");
        assertThat(details.path("reference").asString()).isEqualTo("PO 2");
    }

    @Test
    void anAddressIsEditedAndABuyerIsCorrectedByANewInvoice() {
        OpenShop shop = stack.open("correcting");
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
        open(shop, "/documents/INV-000001");

        browser.find(".details summary").click();
        browser.type("[name='shippingAddress.city']", "Zürich");
        browser.follow(".details button");
        browser.find(".buyer summary").click();
        browser.type(".buyer [name=company]", "Müller & Co");
        browser.leaveBy(() -> browser.find(".buyer [name=company]").sendKeys("\n"));
        assertThat(browser.text()).contains("cannot be undone", "INV-000001 will be reversed", "Müller & Co");
        browser.follow("[name=back]");
        assertThat(shop.api().status().head())
                .as("entries before it is confirmed")
                .isEqualTo(4);
        browser.follow(".buyer button");
        browser.follow("[name=confirmed]");

        assertThat(browser.find(".sheet").getText()).contains("INV-000002", "Müller & Co", "Zürich");
        browser.follow(".sheet [href$=INV-000001]");
        assertThat(browser.text()).contains("replaced by INV-000002");
    }

    @ParameterizedTest
    @CsvSource({"buyer, country, Germany", "details, shippingAddress.country, ch"})
    void aCountryThatIsNoCodeIsRefusedBesideItsFieldAndNothingTypedIsLost(String form, String field, String country) {
        OpenShop shop = stack.open("mistyping-" + form);
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
        String input = "." + form + " [name='" + field + "']";
        open(shop, "/documents/INV-000001");

        browser.find("." + form + " summary").click();
        browser.type(input.replace("country", "city"), MARKUP);
        browser.type(input, country);
        browser.follow("." + form + " button");

        assertThat(browser.find(input + " + .error").getText())
                .isEqualTo("This must be a code of two capitals, such as DE");
        assertThat(browser.find(input.replace("country", "city")).getAttribute("value"))
                .isEqualTo(MARKUP);
        assertThat(browser.complaints()).singleElement().asString().contains("400");
        browser.type(input, "CH");
        browser.follow("." + form + " button");
        assertThat(browser.text()).contains(MARKUP);
    }

    @Test
    void aHeldOrderIsSettledAndTheAuditIsRun() {
        OpenShop shop = stack.open("settling");
        PracticeOrder order = shop.held();
        open(shop, "/held");
        assertThat(browser.text())
                .contains("#1001", "The sale of \"", "UNKNOWN")
                .doesNotContain("Sale/");
        assertThat(browser.find(".cause a").getAttribute("href"))
                .isEqualTo("https://settling.myshopify.com/admin/orders/" + order.id());

        browser.find("summary").click();
        browser.find("[value=book]").click();
        browser.type("[name=reason]", "It is a fee");
        browser.follow(".resolve button");

        awaitText("UTC: Read from Shopify");
        assertThat(browser.text()).contains("The hold is settled", "It is a fee");
        shop.await(order, found -> found.path("bookedTotal").asString().equals("30.00"));
        browser.follow("nav [href$=audit]");
        browser.follow("main button");
        awaitText("no faults");
    }

    private static JsonNode syncNote(OpenShop shop, PracticeOrder order, String note) {
        Resource invoice = shop.api().at("documents", "INV-000001");
        shop.deliver(shop.shopify().delivery(order, Topic.ORDERS_UPDATED));
        RunningStack.await(
                "the note",
                () -> invoice.get(JsonNode.class).at("/details/note").asString().equals(note));
        return invoice.get(JsonNode.class).path("details");
    }
}
