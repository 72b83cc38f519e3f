package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.relay.Erp;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

@Tag("slow")
class ShopCommandsTest extends WithAStack {

    @Test
    void aFileFromWindowsAddsAShopThatAnswersToAnySpelling(@TempDir Path folder) throws IOException {
        var shop = new PracticeShopify("acme.myshopify.com", Clock.systemUTC());
        String windows = "\uFEFF"
                + stack.settings(shop).put("domain", "Acme").toPrettyString().replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("shop.json"), windows);

        assertThat(stack.run("shop", "add", file.toString()).ok())
                .contains("Saved acme.myshopify.com", "All are in place")
                .doesNotContain(shop.accessToken(), shop.webhookSecret());

        assertThat(stack.run("shop", "list").ok()).contains("acme.myshopify.com");
        for (String typed : List.of("Acme", "acme.myshopify.com", "https://acme.myshopify.com/")) {
            assertThat(stack.run("shop", "check", "--shop", typed).lines())
                    .contains("token | ok | Shopify accepts it.");
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, 2026-01-01T01:00:00+01:00", "UTF-16LE, 2026-01-01 01:00+0100", "UTF-8, 2026-01-01 00:00:00Z"})
    void settingsMeanTheSameHoweverTheyWereSavedOrTyped(String encoding, String bookFrom, @TempDir Path folder)
            throws IOException {
        ObjectNode settings = stack.settings(new PracticeShopify("typed.myshopify.com", Clock.systemUTC()))
                .put("bookFrom", bookFrom);
        Path file = Files.writeString(folder.resolve("shop.json"), settings.toString(), Charset.forName(encoding));

        assertThat(stack.run("shop", "add", file.toString()).ok())
                .contains("Saved typed.myshopify.com, booking from 2026-01-01 00:00:00 UTC");
    }

    @Test
    void aMisspeltKeyIsRefusedByNameBeforeAnyShopIsSaved() {
        ObjectNode good = stack.settings(new PracticeShopify("first.myshopify.com", Clock.systemUTC()));
        ObjectNode bad = good.deepCopy().put("domain", "second").put("invoceOn", "paid");

        Run run = Run.withInput(Json.write(List.of(good, bad)), () -> stack.run("shop", "add", "-"));

        assertThat(run.complaint(1)).contains("shop 2: invoceOn is not a known key");
        assertThat(stack.run("shop", "list").ok()).doesNotContain("first");
    }

    @Test
    void aWrongTokenFailsTheCheckAndStopsABackfillUntilItIsRotated() {
        OpenShop shop = stack.open("locked", settings -> settings.put("accessToken", "wrong"));

        assertThat(shop.run("shop", "check").exits(3)).contains("FAILED", "Fix: Check that the app is installed");
        RunningStack.await("the status to say so", () -> shop.run("status").exitCode() == 3);
        assertThat(shop.run("status").out()).contains("Run: bookonce shop check --shop locked.myshopify.com");
        assertThat(shop.run("backfill", "--from", "2020-01-01T00:00:00Z", "--dry-run")
                        .complaint(1))
                .contains("token dead");

        assertThat(Run.withInput(shop.shopify().accessToken() + "\n", () -> shop.run("shop", "rotate", "access-token"))
                        .ok())
                .contains("was not tried");
        shop.run("shop", "check").ok();
    }

    @Test
    void bothSecretsSignUntilTheOldOneIsRetired() {
        OpenShop shop = stack.open("rotating");
        PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).pay();
        Delivery old = shop.shopify().delivery(order, Topic.ORDERS_PAID);
        assertThat(shop.deliver(old)).isEqualTo(200);

        String said = Run.withInput("\uFEFFfresh-secret\r\n", () -> shop.run("shop", "rotate", "webhookSecret"))
                .ok();
        shop.shopify().webhooks().signWith("fresh-secret");
        Delivery fresh = shop.shopify().delivery(order, Topic.ORDERS_UPDATED);

        assertThat(said).contains("accepts 2 webhook secrets").doesNotContain("fresh-secret");
        assertThat(List.of(shop.deliver(fresh), shop.deliver(old))).containsOnly(200);
        assertThat(shop.run("shop", "retire").ok()).contains("accepts 1 webhook secret.");
        assertThat(shop.deliver(fresh)).isEqualTo(200);
    }

    @Test
    void aSecretGivenAsAnArgumentIsRefusedAndNotRepeated() {
        assertThat(stack.run("shop", "rotate", "accessToken", "shpat_1").complaint(2))
                .contains("standard input")
                .doesNotContain("shpat_1");
    }

    @Test
    void neitherAShorterFileNorARemovalLosesADestinationUnasked() {
        try (Stub refusing = Stub.answering(new Stub.Answer(422, ""))) {
            OpenShop shop = stack.open(
                    "stranding",
                    settings -> Erp.addTo(settings, "erp", refusing.url().toString()));
            shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);

            assertThat(Run.withInput(stack.settings(shop.shopify()).toString(), () -> stack.run("shop", "add", "-"))
                            .complaint(1))
                    .contains("would drop bookFrom, destinations.erp");
            assertThat(stack.run("shop", "remove", "stranding").complaint(1))
                    .contains("erp lacks entries 1 (INV-000001)", "--force");
            assertThat(stack.run("shop", "remove", "stranding", "--force").ok())
                    .contains("Removed", "erp lacks entries 1");
        }
    }

    @Test
    void aRemovedShopKeepsItsBooks() {
        OpenShop shop = stack.open("leaving");
        shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);

        stack.run("shop", "remove", "Leaving").ok();

        assertThat(stack.run("shop", "list").lines())
                .anyMatch(line -> line.startsWith("leaving.myshopify.com | removed"));
        assertThat(shop.run("order", "INV-000001").ok()).contains("USD 25.00");
    }
}
