package dev.bookonce.tests.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.RunningStack;
import dev.bookonce.tests.cli.WithAStack;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives a class of tests one stack and one Chromium, and fails a test in which anything was blocked or missing. */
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

    /** For a page that reloads itself until it has this to say. */
    void awaitText(String text) {
        RunningStack.await(
                text,
                () -> String.valueOf(
                                browser.driver.executeScript("return document.body ? document.body.innerText : ''"))
                        .contains(text));
    }
}
