package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.world.GermanShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two shops, each with its own INV-000001, are exported into one folder. */
@Tag("slow")
class SavingExportsTest extends WithAStack {
    @TempDir
    Path folder;

    @Test
    void noEInvoiceTakesThePlaceOfAnotherAndARefusedExportLeavesNothing() throws IOException {
        OpenShop first = selling("first", "DE136695976", 1);
        OpenShop second = selling("second", "DE811907980", 2);
        export(first).ok();
        String saved = Files.readString(folder.resolve("INV-000001.xml"));

        assertThat(export(second).complaint(1))
                .contains("INV-000001.xml exists with other contents", "nothing was saved");
        assertThat(folder.toFile().list()).containsExactly("INV-000001.xml");

        sell(first);
        assertThat(export(first).ok()).contains("Saved 1 e-invoice", "It had 1 already");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("INV-000001.xml", "INV-000002.xml");
        assertThat(folder.resolve("INV-000001.xml"))
                .content(UTF_8)
                .isEqualTo(saved)
                .contains("DE136695976");
    }

    private Run export(OpenShop shop) {
        return shop.run(
                "export",
                "ubl",
                "--from",
                "2020-01-01",
                "--to",
                LocalDate.now(ZoneOffset.UTC).plusDays(2).toString(),
                "--dir",
                folder.toString());
    }

    private static OpenShop selling(String handle, String taxId, int sales) {
        OpenShop shop = stack.open(handle);
        GermanShop.move(shop.shopify());
        Run.withInput(Json.write(Map.of("seller", Map.of("taxId", taxId))), () -> shop.run("shop", "change", "-"))
                .ok();
        assertThat(shop.run("shop", "settings").ok())
                .contains(taxId)
                .doesNotContain(shop.shopify().accessToken());
        IntStream.range(0, sales).forEach(sale -> sell(shop));
        return shop;
    }

    private static void sell(OpenShop shop) {
        shop.booked(
                shop.shopify()
                        .place(GermanShop.to("DE", item("MUG", 1, "25.00")).taxed("VAT", "0.19"))
                        .pay(),
                1);
    }
}
