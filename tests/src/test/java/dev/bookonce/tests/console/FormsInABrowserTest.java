package dev.bookonce.tests.console;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.DocumentLine;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.cli.OpenShop;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Cookie;

/** What all forms share, tried as people use them: twice, from an old page, and with Back and Reload. */
@Tag("slow")
class FormsInABrowserTest extends InABrowser {
    private static final String INVOICE = "/documents/INV-000001";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void goingBackAndSavingDoesNotOverwriteANewerNote(boolean drawnAgain) {
        OpenShop shop = invoiced("back-" + drawnAgain);
        open(shop, INVOICE);
        browser.type("[name=note]", "Mine");
        browser.follow(".details button");
        saveNote(shop, "Theirs");

        if (drawnAgain) {
            // Chromium keeps no page across a change of cookies.
            browser.driver.manage().addCookie(new Cookie("changed", "yes"));
        }
        browser.back();
        browser.follow(".details button");

        assertThat(note(shop)).isEqualTo("Theirs");
        assertThat(browser.text()).contains("Theirs").containsIgnoringCase("nothing was saved");
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("409"));
    }

    @Test
    void aNoticeIsGoneAfterBack() {
        open(invoiced("noticed"), INVOICE);
        browser.type("[name=note]", "Mine");
        browser.follow(".details button");
        assertThat(browser.find(".notice").getText()).isEqualTo("Saved.");

        browser.follow(".sheet [href*=orders]");
        browser.back();

        assertThat(browser.all(".notice")).isEmpty();
    }

    @Test
    void aSaveFromAnOldPageIsRefusedShowsTheNewerNoteAndKeepsWhatWasTyped() {
        OpenShop shop = invoiced("stale");
        open(shop, INVOICE);
        browser.type("[name=note]", "Mine");
        browser.type("[name=reference]", "PO 7");
        saveNote(shop, "Theirs");

        browser.follow(".details button");

        assertThat(refusal(409)).contains("Theirs", "Nothing was saved");
        assertThat(browser.hiddenOnAPhone("refused")).isEmpty();
        browser.reload();
        assertThat(browser.all(".refusal")).isEmpty();
        assertThat(browser.find("[name=note] + .error").getText()).contains("Theirs");
        assertThat(Stream.of("note", "reference").map(browser::valueOf)).containsExactly("Mine", "PO 7");
        browser.follow(".details button");
        assertThat(note(shop)).isEqualTo("Mine");
    }

    @Test
    void aCorrectionThatIsSentTwiceGivesThePageOfOne() {
        OpenShop shop = invoiced("twice");
        rehearse(shop, "Right GmbH");

        browser.sendTwice("[name=confirmed]");

        assertThat(browser.text()).contains("this one replaces it", "INV-000002", "Right GmbH");
        assertThat(shop.api().at("documents").page(DocumentLine.class).items()).hasSize(3);
        browser.back();
        assertThat(browser.text()).doesNotContain("this one replaces it", "ERR_");
    }

    @Test
    void aHoldThatIsSettledTwiceGivesThePageOfOnceAndItsNoticeShowsOnce() {
        OpenShop shop = stack.open("settled-twice");
        PracticeOrder order = shop.held();
        open(shop, "/orders/" + order.id());
        fillInTheHold("It is a fee");

        browser.sendTwice(".resolve button");

        awaitText("UTC: Read from Shopify");
        assertThat(browser.find(".notice").getText()).startsWith("The hold is settled.");
        browser.reload();
        assertThat(browser.all(".notice, .refusal")).isEmpty();
    }

    @Test
    void theSecondOfTwoPeopleWhoCorrectABuyerIsToldThatTheirsWasNotSaved() {
        OpenShop shop = invoiced("two-people");
        rehearse(shop, "Mine GmbH");
        shop.api()
                .at("documents", "INV-000001")
                .patch(
                        new Requests.DocumentPatch(null, Json.object().put("company", "Theirs GmbH"), null),
                        DocumentView.class);

        browser.follow("[name=confirmed]");

        assertThat(refusal(409)).contains("INV-000002", "not saved");
        assertThat(browser.find(".notice").getText()).contains("Company", "Mine GmbH");
        assertThat(browser.hiddenOnAPhone("refused-buyer")).isEmpty();
    }

    @Test
    void aRefusalReturnsToTheListThatItCameFromWithTheReasonThatWasTyped() {
        OpenShop shop = stack.open("settled-by-another");
        PracticeOrder order = shop.held();
        open(shop, "/held");
        fillInTheHold("My long reason");
        String hold = shop.api()
                .at("orders", order.id())
                .get(OrderView.class)
                .holds()
                .get(0)
                .key();
        shop.api().resolve(order.id(), new Requests.Resolution(hold, "Done by hand", HoldAction.DISMISS));

        browser.follow(".resolve button");

        assertThat(refusal(409)).contains("already settled", "Done by hand");
        assertThat(browser.text()).contains("Held orders", "My long reason");
    }

    @Test
    void aFormFromBeforeARestartComesBackFilledInAndThenWorks() {
        OpenShop shop = stack.open("restarted");
        open(shop, "/orders/" + shop.held().id());
        fillInTheHold("It is a fee");
        browser.driver.executeScript("document.querySelector('.resolve [name=token]').value = 'of the last run'");

        browser.follow(".resolve button");

        assertThat(refusal(403)).contains("before a restart");
        browser.follow(".resolve button");
        awaitText("UTC: Read from Shopify");
        assertThat(browser.text()).contains("(book): It is a fee");
    }

    @Test
    void whatWasTypedAndNotSentIsThereAfterBack() {
        OpenShop shop = stack.open("wandering");
        open(shop, "/orders/" + shop.held().id());
        fillInTheHold("Half a thought");

        browser.follow(".timeline [href*=documents]");
        browser.back();

        assertThat(browser.valueOf("reason")).isEqualTo("Half a thought");
    }

    private static OpenShop invoiced(String handle) {
        OpenShop shop = stack.open(handle);
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
        return shop;
    }

    private void rehearse(OpenShop shop, String company) {
        open(shop, INVOICE);
        browser.find(".buyer summary").click();
        browser.type(".buyer [name=company]", company);
        browser.follow(".buyer button");
    }

    private void fillInTheHold(String reason) {
        browser.find(".resolve summary").click();
        browser.find("[value=book]").click();
        browser.type("[name=reason]", reason);
    }

    private static void saveNote(OpenShop shop, String note) {
        shop.api()
                .at("documents", "INV-000001")
                .patch(new Requests.DocumentPatch(Json.object().put("note", note), null, null), DocumentView.class);
    }

    private static String note(OpenShop shop) {
        return shop.api()
                .at("documents", "INV-000001")
                .get(DocumentView.class)
                .document()
                .details()
                .note();
    }
}
