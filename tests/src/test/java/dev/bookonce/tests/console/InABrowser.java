package dev.bookonce.tests.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.cli.RunningStack;
import dev.bookonce.tests.cli.WithAStack;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives a class of tests one stack and the browser, and fails a test in which anything was blocked or missing. */
abstract class InABrowser extends WithAStack {
    private static Browser started;

    Browser browser;

    /** Not before all, where a skip would hide the tests from the count. */
    @BeforeEach
    void openBrowser() {
        if (started == null) {
            started = new Browser();
        }
        browser = started;
    }

    @AfterEach
    void nothingWasBlockedOrMissing() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void closeBrowser() {
        if (started != null) {
            started.close();
            started = null;
        }
    }

    void open(OpenShop shop, String page) {
        open("/shops/" + shop.shopify().domain() + page);
    }

    void open(String path) {
        browser.driver.get(stack.app().apiUrl() + path);
    }

    /** Connects a shop that has a past, and waits until that is booked. */
    static OpenShop backFilled(PracticeShopify shopify, Instant from) {
        Run.withInput(
                        stack.settings(shopify).put("bookFrom", from.toString()).toString(),
                        () -> stack.run("shop", "add", "-"))
                .ok();
        var shop = new OpenShop(stack, shopify);
        RunningStack.await(
                "the back-fill",
                () -> shop.api().status().lastSweep() != null
                        && !shop.api().status().backfilling());
        return shop;
    }

    /** The refusal that the page shows. The browser complains of its status. */
    String refusal(int status) {
        assertThat(browser.complaints()).singleElement().asString().contains("status of " + status);
        return browser.find(".refusal").getText();
    }

    /** For a page that reloads itself until it has this to say. */
    void awaitText(String text) {
        RunningStack.await(
                text,
                () -> String.valueOf(
                                browser.driver.executeScript("return document.body ? document.body.innerText : ''"))
                        .contains(text));
    }
}
