package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Json;
import dev.bookonce.local.Main;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.TestClock;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The books are of May 2020, so that no run of the test straddles the end of a month. */
class ExportAndReportTest extends WithAStack {
    private static final String MONTH = "--month=2020-05";
    private static OpenShop shop;

    @BeforeAll
    static void trade() {
        var clock = new TestClock(Instant.parse("2020-05-10T12:00:00Z"));
        var shopify = new PracticeShopify("books.myshopify.com", clock);
        Run.withInput(
                        stack.settings(shopify)
                                .put("bookFrom", "2020-01-01T00:00:00Z")
                                .toString(),
                        () -> stack.run("shop", "add", "-"))
                .ok();
        shop = new OpenShop(stack, shopify);

        PracticeOrder taxed = shopify.place(
                        basket(item("MUG", 3, "10.10").titled("=1+1")).taxed("VAT", "0.1"))
                .note("Old")
                .pay();
        shop.booked(taxed.refund("MUG", 1), 2);
        PracticeOrder abroad = shopify.place(
                        basket(item("-TEA", 1, "80.00").titled("Thé, \"vert\"")).currency("EUR", "1.25"))
                .pay();
        shop.booked(abroad.exchangeRate("1.375").refund("-TEA", 1), 2);
        PracticeOrder paysInJune = shopify.place(item("POT", 1, "7.00"));
        clock.advanceTo("2020-06-02T12:00:00Z");
        shop.booked(paysInJune.pay(), 1);
        shop.api()
                .at("documents", "INV-000001")
                .patch(
                        new Requests.DocumentPatch(Json.object().put("note", "@New\nline"), null, null),
                        DocumentView.class);
    }

    @Test
    void textStaysTextAndCreditsAreNegativeNumbers() {
        assertThat(stack.run("export", "lines", MONTH)
                        .ok()
                        .replaceAll("\"\\d{9,}\"", "ID")
                        .lines())
                .containsExactly(
                        "\"number\",\"kind\",\"date\",\"orderId\",\"orderName\",\"currency\",\"lineKind\",\"sku\",\"title\",\"quantity\",\"net\",\"tax\",\"total\",\"variantId\",\"unitPrice\",\"discount\",\"taxTreatment\",\"taxClass\"",
                        "\"INV-000001\",\"invoice\",\"2020-05-10\",ID,\"#1001\",\"USD\",\"product\",\"MUG\",\"'=1+1\",3,30.30,3.03,33.33,ID,10.10,0.00,\"taxed\",\"domestic\"",
                        "\"CN-000001\",\"credit_note\",\"2020-05-10\",ID,\"#1001\",\"USD\",\"product\",\"MUG\",\"'=1+1\",-1,-10.10,-1.01,-11.11,ID,10.10,0.00,\"taxed\",\"domestic\"",
                        "\"INV-000002\",\"invoice\",\"2020-05-10\",ID,\"#1002\",\"EUR\",\"product\",\"'-TEA\",\"Thé, \"\"vert\"\"\",1,80.00,0.00,80.00,ID,80.00,0.00,\"untaxed\",\"untaxed\"",
                        "\"CN-000002\",\"credit_note\",\"2020-05-10\",ID,\"#1002\",\"EUR\",\"product\",\"'-TEA\",\"Thé, \"\"vert\"\"\",-1,-80.00,0.00,-80.00,ID,80.00,0.00,\"untaxed\",\"untaxed\"");
    }

    @Test
    void aDocumentIsExportedOnceWithTheDetailsThatItHasNow() {
        assertThat(stack.run("export", "documents", MONTH, "--bom").ok())
                .startsWith("\uFEFF\"number\"")
                .contains("\"'@New\nline\",");
        assertThat(rows("documents", "number", "total", "note"))
                .containsExactly(
                        "INV-000001 33.33 @New\nline",
                        "CN-000001 -11.11 Old",
                        "INV-000002 80.00 -",
                        "CN-000002 -80.00 -");
    }

    @Test
    void theTaxesOfEachDocumentAddUpToTheReports() {
        assertThat(rows("taxes", "number", "country", "title", "rate", "net", "tax"))
                .containsExactly(
                        "INV-000001 US VAT 0.1 30.30 3.03",
                        "CN-000001 US VAT 0.1 -10.10 -1.01",
                        "INV-000002 US No tax - 80.00 0.00",
                        "CN-000002 US No tax - -80.00 0.00");
    }

    @Test
    void theTaxReturnIsSummedByPlaceAndRateInTheShopsCurrency() {
        assertThat(rows("tax-return", "country", "province", "remittedBy", "title", "rate", "shopNet", "shopTax"))
                .containsExactly("US OR shop VAT 0.1 20.20 2.02", "US OR - No tax - 0.00 0.00");
    }

    @Test
    void paymentsAndStockAreExported() {
        assertThat(rows("payments", "kind", "amount", "shopAmount", "fxDifference"))
                .containsExactly(
                        "payment 33.33 33.33 0.00",
                        "refund -11.11 -11.11 0.00",
                        "payment 80.00 100.00 0.00",
                        "refund -80.00 -110.00 -10.00");
        assertThat(rows("stock", "sku", "reserved", "onHand")).contains("MUG 2 0");
    }

    @Test
    void theReportAddsUpEachCurrencyApart() {
        assertThat(stack.run("report", MONTH).lines())
                .containsSubsequence(
                        "books.myshopify.com, 2020-05-01 to 2020-05-31",
                        "Invoices | 1 | 80.00 | 0.00 | 80.00 | 0.00 | 100.00",
                        "Together | 2 | 0.00 | 0.00 | 0.00 | 0.00 | 0.00",
                        "Exchange differences on EUR payments: USD -10.00",
                        "Invoices | 1 | 30.30 | 3.03 | 33.33 | 3.03 | 33.33",
                        "Credit notes | 1 | -10.10 | -1.01 | -11.11 | -1.01 | -11.11",
                        "Together | 2 | 20.20 | 2.02 | 22.22 | 2.02 | 22.22",
                        "VAT | 10% | 20.20 | 2.02",
                        "shopify_payments | 2 | 33.33 | -11.11 | 22.22",
                        "In USD | 20.20 | 2.02 | 22.22 | -10.00",
                        "INV-000001 | INV-000002 | 2",
                        "CN-000001 | CN-000002 | 2");
        JsonNode june = stack.run("report", "--from=2020-06-01", "--to=2020-06-02", "--json")
                .json();
        assertThat(june.at("/0/currencies/0/total/total").asString()).isEqualTo("7.00");
        assertThat(june.at("/0/currencies/0/creditNotes/total").asString()).isEqualTo("0.00");
        assertThat(june.at("/0/currencies/0/taxes"))
                .map(tax -> ShopBooks.fields(tax, "title", "net", "amount"))
                .containsExactly("No tax 7.00 0.00");
    }

    @Test
    void theBalancesAreShownBySku() {
        assertThat(stack.run("stock").lines()).contains("SKU | RESERVED | ON HAND", "MUG | 2 | 0", "POT | 1 | 0");
    }

    @Test
    void anEmptyPageEndsNoExport() {
        String page = """
                {"items": [{"type": "stock.moved", "orderId": "7", "data": {"date": "2026-01-01", "moves": [{"sku": "%s", "reserved": 1, "onHand": 0}]}}], "next": %s}""";
        try (var api = Stub.answering(
                new Stub.Answer(200, page.formatted("MUG", "\"1\"")),
                new Stub.Answer(200, "{\"items\": [], \"next\": \"2\"}"),
                new Stub.Answer(200, page.formatted("CAP", null)))) {
            assertThat(Run.at(api.url(), "export", "stock", MONTH, "--shop=acme")
                            .ok())
                    .contains("MUG", "CAP");
        }
    }

    @Test
    void anExportThatCannotBeWrittenFails() {
        var full = new PrintWriter(new StringWriter());
        full.close();
        var err = new StringWriter();

        int exitCode = Main.commandLine()
                .setOut(full)
                .setErr(new PrintWriter(err))
                .execute("export", "payments", MONTH, "--url=" + stack.app().apiUrl());

        assertThat(exitCode).isEqualTo(1);
        assertThat(err.toString()).contains("could not be written in full");
    }

    private static Stream<String> rows(String sheet, String... columns) {
        return stack.run("export", sheet, MONTH, "--json")
                .ok()
                .lines()
                .map(Json.MAPPER::readTree)
                .map(row -> Stream.of(columns)
                        .map(column ->
                                row.get(column).isNull() ? "-" : row.get(column).asString())
                        .collect(joining(" ")));
    }
}
