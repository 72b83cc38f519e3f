package dev.bookonce.tests.console;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.state.Address;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.WithAStack;
import dev.bookonce.tests.world.GermanShop;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Chromium prints, as PDFBox reads it. The files stay in {@code target/printed}, to be looked at. */
@Tag("slow")
class PrintingTest extends WithAStack {
    @Test
    void aLongInvoiceIsFitToSendAndEachSheetSaysWhatItIsOf() throws IOException {
        OpenShop shop = german("long", "RE-");
        var arabic = new Address("سارة المثال", null, "شارع الملك فهد 12", null, "الرياض", null, "12271", "SA", null);
        var american = new Address(
                "Sam Example", "Example Inc", "350 Fifth Avenue", null, "New York", "New York", "10118", "US", "NY");
        List<Item> items = IntStream.range(0, 60)
                .mapToObj(line -> item(line == 0 ? "X".repeat(54) : "MUG-" + line, 2, "1048.00")
                        .titled("Stoneware mug no. " + line))
                .toList();
        shop.booked(
                shop.shopify()
                        .place(basket(items)
                                .discount("60.00")
                                .contact(
                                        contact -> contact.withBilling(american).withShipping(arabic)))
                        .pay(),
                1);

        List<String> sheets = print(page(shop).replace("INV-", "RE-"), "long");

        assertThat(sheets).hasSizeGreaterThan(1);
        IntStream.range(0, sheets.size())
                .forEach(sheet -> assertThat(sheets.get(sheet))
                        .contains("RE-000001, amounts in EUR", "Page " + (sheet + 1) + " of " + sheets.size()));
        assertThat(sheets.get(0))
                .contains(
                        "Beispiel Keramik GmbH",
                        "Tax id DE136695976",
                        "New York, New York 10118",
                        "1,048.00 1.00 2,095.00")
                .doesNotContain("Save details");
        assertThat(sheets.get(sheets.size() - 1)).contains("EUR 125,700.00", "Export, exempt from tax", "HRB 00000");
    }

    @Test
    void anInvoiceOnTermsHasItsDatesAndItsReasonAndIsAnEInvoiceToo(@TempDir Path folder) throws IOException {
        OpenShop shop = german("terms", "INV-");
        shop.booked(
                shop.shopify()
                        .place(GermanShop.to("FR", item("MUG", 24, "18.50").titled("Stoneware mug"), shipping("12.00"))
                                .checkout(sale ->
                                        sale.forCompany(GermanShop.FRENCH_FIRM).net(30)))
                        .fulfil(),
                1);
        shop.booked(
                shop.shopify()
                        .place(basket(item("MUG", 1, "10.00"))
                                .taxed("State", "0.06")
                                .taxed("City", "0.01"))
                        .pay(),
                1);

        assertThat(print(page(shop), "terms"))
                .singleElement()
                .asString()
                .contains("Date of supply", "Due date", "Net 30", "FR40303265045", "Intra-Community supply");
        String[] period = {
            "--from",
            "2020-01-01",
            "--to",
            LocalDate.now(ZoneOffset.UTC).plusDays(1).toString()
        };
        assertThat(shop.run("export", "ubl", period[0], period[1], period[2], period[3], "--dir", folder.toString())
                        .exits(3))
                .contains("INV-000002 cannot be an e-invoice", "Saved 1 e-invoice");
        assertThat(folder.resolve("INV-000001.xml"))
                .content(UTF_8)
                .contains("Musterstraße 12")
                .isEqualTo(download(shop));
    }

    @Test
    void amountsInBillionsAreWholeOnTheSheet() throws IOException {
        OpenShop shop = stack.open("rupiah");
        shop.shopify().currency("IDR");
        shop.booked(
                shop.shopify()
                        .place(basket(item("EXCAVATOR", 12, "9876543210").titled("Hydraulic excavator, refurbished"))
                                .discount("1234567890")
                                .taxed("PPN", "0.11"))
                        .pay(),
                1);

        assertThat(print(page(shop), "rupiah"))
                .singleElement()
                .asString()
                .contains(
                        "Hydraulic",
                        "excavator,",
                        "refurbished",
                        "9,876,543,210.00",
                        "1,234,567,890.00",
                        "117,283,950,630.00",
                        "12,901,234,569.30 130,185,185,199.30");
        String month = page(shop)
                .replaceFirst(
                        "documents/.*",
                        "months/"
                                + YearMonth.now(shop.api().status().connection().zone()));
        assertThat(String.join("", print(month, "rupiah-month")))
                .contains(
                        "rupiah.myshopify.com",
                        "0.00 130,185,185,199.30 130,185,185,199.30 IDR 0.00",
                        "IDR −117,283,950,630.00");
        try (var browser = new Browser()) {
            browser.driver.get(page(shop));
            assertThat(browser.hiddenOnAPhone("rupiah")).isEmpty();
            browser.driver.get(month);
            assertThat(browser.hiddenOnAPhone("rupiah-month")).isEmpty();
        }
    }

    /** They have one seller, and so a series each. */
    private static OpenShop german(String handle, String prefix) {
        OpenShop shop = stack.open(handle, settings -> {
            GermanShop.nameTheSeller(settings);
            settings.putObject("invoiceSeries").put("prefix", prefix);
        });
        GermanShop.move(shop.shopify());
        return shop;
    }

    private static String page(OpenShop shop) {
        return stack.app().apiUrl() + "/shops/" + shop.shopify().domain() + "/documents/INV-000001";
    }

    private static String download(OpenShop shop) {
        HttpResponse<String> reply = HttpClient.newHttpClient()
                .sendAsync(
                        HttpRequest.newBuilder(URI.create(page(shop) + "/ubl")).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(reply.headers().firstValue("Content-Disposition")).hasValue("attachment; filename=INV-000001.xml");
        return reply.body();
    }

    private static List<String> print(String page, String name) throws IOException {
        byte[] pdf;
        try (var browser = new Browser()) {
            browser.driver.get(page);
            pdf = Base64.getDecoder().decode((String) browser.driver
                    .executeCdpCommand("Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69))
                    .get("data"));
            assertThat(browser.complaints()).isEmpty();
        }
        Files.write(Files.createDirectories(Path.of("target", "printed")).resolve(name + ".pdf"), pdf);
        var sheets = new ArrayList<String>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            var reader = new PDFTextStripper();
            reader.setSortByPosition(true);
            for (int sheet = 1; sheet <= document.getNumberOfPages(); sheet++) {
                reader.setStartPage(sheet);
                reader.setEndPage(sheet);
                sheets.add(reader.getText(document));
            }
        }
        return sheets;
    }
}
