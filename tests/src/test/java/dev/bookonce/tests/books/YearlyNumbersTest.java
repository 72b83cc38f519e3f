package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A series with {year} in its prefix. The shop is in New York, where it is New Year's Eve. */
class YearlyNumbersTest extends InAWorld {
    private static final String YEARLY =
            "{'invoiceSeries': {'prefix': 'RE-{year}-'}, 'creditNoteSeries': {'prefix': 'GS{year}.'}}";

    private PracticeOrder late;

    @BeforeEach
    void loseAnOrderOnNewYearsEve() {
        world.sweep();
        world.ports().clock().advanceTo("2026-12-31T23:30:00-05:00");
        late = shop.place(item("MUG", 2, "5.00")).pay();
        loseWebhooks();
    }

    @AfterEach
    void theAuditFindsNoGapAndNoRepeatAndTheListHasThemAll() {
        world.sweep();
        world.pass(Duration.ofDays(1));
        world.sweep();
        assertThat(books.get("/audits").at("/items/0/faults").asInt(-1))
                .as(books.get("/audits").toString())
                .isZero();
        assertThat(books.get("/documents").path("items"))
                .map(item -> fields(item, "number"))
                .containsExactlyInAnyOrderElementsOf(numbers());
    }

    @Test
    void eachYearCountsFromOneAndALateDocumentGoesOnWithItsOwnYears() {
        assertThat(next(change(YEARLY))).isEqualTo("RE-2026-000001 GS2026.000001");
        sell();
        inJanuary();
        sell();
        sell();
        late.refund("MUG", 1);
        sync();
        sell();

        assertThat(numbers())
                .containsExactly(
                        "RE-2026-000001",
                        "RE-2027-000001",
                        "RE-2027-000002",
                        "RE-2026-000002",
                        "GS2027.000001",
                        "RE-2027-000003");
        assertThat(books.get("/report?from=2026-12-01&to=2026-12-31").at("/report/numbers"))
                .map(run -> fields(run, "first", "last"))
                .containsExactly("RE-2026-000001 RE-2026-000002");
        assertThat(books.get("/search?q=re-2027-3&match=loosely").path("items")).hasSize(1);
    }

    @Test
    void oneThatAClosingDatesInTheNewYearHasThatYearsNumber() {
        change(YEARLY);
        inJanuary();
        books.call("POST", "/periods", "{\"closedThrough\": \"2026-12-31\", \"force\": true}")
                .ok();
        world.sweep();

        assertThat(books.issued())
                .map(invoice -> fields(invoice, "number", "date", "happenedOn"))
                .containsExactly("RE-2027-000001 2027-01-01 2026-12-31");
    }

    @Test
    void aFirstNumberIsThatOfOneYearHoweverOftenItsFileIsSaved() {
        Runnable saveTheFile = () -> put(settings ->
                settings.putObject("invoiceSeries").put("prefix", "RE-{year}-").put("first", 41));
        saveTheFile.run();
        sell();
        inJanuary();
        saveTheFile.run();
        sell();
        world.sweep();
        JsonNode raised = change("{'invoiceSeries': {'first': 50}}");
        assertThat(next(raised)).isEqualTo("RE-2027-000050 CN-000001");
        assertThat(raised.path("notes").toString()).contains("next 30 seconds may still be numbered as before");
        sell();

        assertThat(numbers()).containsExactly("RE-2026-000041", "RE-2027-000001", "RE-2026-000042", "RE-2027-000050");
    }

    @Test
    void anEarlierYearCanBeGivenItsFirstNumberByName() {
        inJanuary();
        change("{'invoiceSeries': {'prefix': 'RE-{year}-', 'firstIn': {'2026': 900}}}");
        sell();
        world.sweep();

        assertThat(numbers()).containsExactly("RE-2027-000001", "RE-2026-000900");
    }

    @Test
    void aYearThatWasWrittenIntoThePrefixByHandIsCarriedOnInEitherDirection() {
        change("{'invoiceSeries': {'prefix': 'RE-2026-'}}");
        sell();
        inJanuary();
        change("{'invoiceSeries': {'prefix': 'RE-2027-'}}");
        sell();
        change(YEARLY);
        sell();
        world.sweep();
        change("{'invoiceSeries': {'prefix': 'RE-2027-'}}");
        sell();

        assertThat(numbers())
                .containsExactly(
                        "RE-2026-000001", "RE-2027-000002", "RE-2027-000003", "RE-2026-000002", "RE-2027-000004");
    }

    @Test
    void theAuditNamesTheYearOfANumberThatIsMissing() {
        change(YEARLY);
        Table table = world.ports().table();
        var counters = new ShopPartitions(shop.domain()).state("counters", ObjectNode.class);
        world.sweep();
        counters.update(
                table,
                row -> row.orElseThrow()
                        .deepCopy()
                        .set("invoiceYears", Json.object().put("2026", 3)));
        world.pass(Duration.ofDays(1));
        world.sweep();

        assertThat(books.get("/audits").at("/items/0/findings"))
                .map(finding -> fields(finding, "cause"))
                .containsExactly("There is no invoice 2 to 3 of 2026.");
        books.call("POST", "/audits", "{\"dismiss\": true}").ok();
    }

    @Test
    void theReplyStatesTheSeriesWhenItsFirstNumberIsDropped() {
        change("{'invoiceSeries': {'first': 500}}");

        assertThat(next(change("{'invoiceSeries': {'first': null}}"))).isEqualTo("INV-000001 CN-000001");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'invoiceSeries': {'prefix': 'RE{year}'}}                                              | not end in a digit or in {year}
            {'invoiceSeries': {'prefix': '{year}-{year}-'}}                                        | at most once
            {'invoiceSeries': {'prefix': 'RE-{YYYY}-'}}                                            | with {year}
            {'invoiceSeries': {'prefix': 'RE-{year}-', 'firstIn': {'27': 5}}}                      | must give years their first numbers
            {'invoiceSeries': {'prefix': 'RE-{year}-'}, 'creditNoteSeries': {'prefix': 're-2031-'}} | must differ from the prefix of invoices
            """)
    void aSeriesThatCouldRepeatANumberIsRefused(String patch, String why) {
        assertThat(books.call("PATCH", "/settings", patch.replace('\'', '"')).body())
                .contains(why);
    }

    @Test
    void anotherShopOfTheSellerGetsNoPrefixThatSomeYearWouldRepeat() {
        change("{'seller': {'taxId': 'DE136695976'}, 'invoiceSeries': {'prefix': 'RE-{year}-'}}");
        sell();
        ShopBooks outlet = world.connect(world.newShop("outlet"), settings -> {});
        Function<String, String> ask = series -> outlet.call(
                        "PATCH",
                        "/settings",
                        ("{'seller': {'taxId': 'DE136695976'}, 'invoiceSeries': " + series + "}").replace('\'', '"'))
                .body();

        assertThat(ask.apply("{'prefix': 'RE-2028-'}")).contains("is taken by " + shop.domain());
        change("{'invoiceSeries': {'prefix': 'A-{year}-'}}");
        assertThat(ask.apply("{'prefix': 'RE-{year}-'}")).contains("is taken by " + shop.domain());
        assertThat(ask.apply("{'prefix': 'RE-{year}-', 'firstIn': {'2026': 2}}"))
                .contains("nextInvoice");
    }

    private JsonNode change(String patch) {
        return books.call("PATCH", "/settings", patch.replace('\'', '"')).ok();
    }

    private void put(Consumer<ObjectNode> changes) {
        ObjectNode file = shop.settings();
        changes.accept(file);
        books.call("PUT", "", file.toString()).ok();
    }

    private static String next(JsonNode saved) {
        return fields(saved, "nextInvoice", "nextCreditNote");
    }

    private void inJanuary() {
        world.ports().clock().advanceTo("2027-01-02T12:00:00-05:00");
    }

    private void sell() {
        world.pass(Duration.ofMinutes(1));
        shop.place(item("CAP", 1, "9.00")).pay();
        sync();
    }

    private List<String> numbers() {
        return books.issued().stream().map(data -> fields(data, "number")).toList();
    }
}
