package dev.bookonce.tests.released;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ShopBooks;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the release stored opens whole in today's code, and goes on from where it was. */
abstract class Format1Contract extends InAReleasedStore {
    private static final int STORED_ENTRIES = 67;
    private static final int QUEUED_DELIVERIES = 4;

    private Format1Shops shops;

    Format1Contract() {
        super(ReleasedStore.FORMAT_1);
    }

    @BeforeEach
    void bringShopifyToTheSameMoment() {
        shops = new Format1Shops(world);
        shops.chapters().forEach(Runnable::run);
        shops.acme.webhooks().drain();
        refreshTheTokenAsTheReleaseDid(shops.leaving);
    }

    @Test
    void everyEntryDocumentAndOrderReadsAsItDid() {
        assertAnswersAsRecordedIn("replies");
        assertThat(books.document("RE-000114").path("lines").findValuesAsString("title"))
                .isEqualTo(Format1Shops.titles(560));
        assertThat(books.get("/orders/5000000079").path("deleted").asBoolean()).isTrue();
    }

    @Test
    void theFirstJobListsTheStoredOrdersByDayAndByPoNumber() {
        String list = "/orders-placed?from=2020-01-01&to=2030-01-01";
        assertThat(books.get(list).path("complete").asBoolean()).isFalse();

        world.sweep();

        assertThat(books.get(list).path("complete").asBoolean()).isTrue();
        assertThat(books.get(list).path("items"))
                .map(order -> order.path("name").asString())
                .contains("#1003", "#1008", "#1020")
                .doesNotHaveDuplicates();
        assertThat(books.get("/search?match=loosely&q=PO-70").at("/items/0/id").asString())
                .isEqualTo(shops.order("70 lines").id());
    }

    @Test
    void aStoredBodyAndASavedReplyComeOutOfTheBucket() {
        JsonNode body = firstBodyOf(shops.order("70 lines"));
        JsonNode repeat = savedReplyToSettingTheReference("RE-000113", "PO-70", "fresh");

        assertThat(body.path("line_items")).hasSize(70);
        assertThat(repeat.path("lines")).hasSize(70);
    }

    @Test
    void whatWasQueuedIsBookedAndOldWebhooksBookNothingMore() {
        world.process();
        assertThat(newEntries()).containsExactly("#1020 RE-000118 15.00", "payment 15.00", "stock");

        deliverTheOldWebhooksAgain();

        assertThat(world.logged("delivery.processed").stream().skip(QUEUED_DELIVERIES))
                .hasSize(78)
                .allMatch(line -> line.path("outcome").asString().equals("duplicate"));
        assertThat(newEntries()).hasSize(3);
    }

    @Test
    void readingEveryOrderAgainFindsNothingMissingAndReopensNoSettledHold() {
        world.process();
        shops.orderIds()
                .forEach(
                        id -> books.call("POST", "/orders/" + id + "/retry", "").ok());
        world.process();

        assertThat(newEntries()).hasSize(3);
        assertThat(books.get("/orders?status=held").findValuesAsString("name"))
                .containsExactly("#1008", "#1011", "#1013");
    }

    @Test
    void theOrdersGoOnToTheRightBooksAndTheAuditIsClean() {
        world.sweep();
        shops.order("unpaid before").pay();
        shops.order("paid before").fulfil();
        shops.order("unpaid").pay();
        shops.order("in euros").refund("MUG", 2);
        shops.order("pending refund").completeRefund();
        shops.order("open return").lastReturn().restock().refund().close();
        shops.order("two holds").misbehave().mend().refundAmount("50.00");
        shops.order("unbalanced").misbehave().mend();
        shops.order("cancelled").refund("MUG", 2);
        shops.order("corrected").note("From Shopify").refund("MUG", 1);
        shops.order("erased").edit(edit -> edit.add(item("CAP", 1, "9.00")));
        world.deliver(shops.acme.webhooks().drain());
        books.call("POST", "/audits", "").ok();
        world.sweep();

        assertThat(newEntries())
                .filteredOn(entry -> entry.matches("#.*\\.00"))
                .containsExactly(
                        "#1020 RE-000118 15.00",
                        "#1002 RE-000119 12.00",
                        "#1005 RE-000120 26.00",
                        "#1004 CN-000006 20.00",
                        "#1006 CN-000007 50.00",
                        "#1007 CN-000008 50.00",
                        "#1008 CN-000009 50.00",
                        "#1013 CN-000010 100.00",
                        "#1015 CN-000011 50.00",
                        "#1016 RE-000121 9.00");
        assertThat(fields(books.document("CN-000006"), "shopTotal", "exchangeRate"))
                .isEqualTo("21.67 1.0833333333333");
        assertThat(books.document("CN-000011").at("/buyer/company").asString()).isEqualTo("Example GmbH");
        assertThat(books.document("RE-000116").at("/details/note").asString()).isEqualTo("By hand");
        assertThat(books.document("RE-000121").at("/details/email").isNull()).isTrue();
        assertThat(fields(books.get(""), "waiting", "held")).isEqualTo("0 0");
        assertThat(books.get("/audits").hasNonNull("underWay")).isFalse();
        assertThat(books.get("/audits").at("/items/0/faults").asInt()).isZero();
    }

    @Test
    void anOrderThatTheReleaseInvoicedIsReversedRateByRate() {
        PracticeOrder order = shops.order("every kind of line");
        order.refundAmount(order.account().refundable().toPlainString());
        world.deliver(shops.acme.webhooks().drain());

        List<Document> documents = books.issued().stream()
                .filter(data ->
                        fields(data, "orderName").equals(order.state().origin().name()))
                .map(data -> Json.MAPPER.treeToValue(data, Document.class))
                .toList();
        assertThat(documents)
                .last()
                .extracting(last -> last.particulars().seller())
                .isNotNull();
        assertThat(documents).map(Document::placeOfSupply).containsOnly(Optional.of(new Supply("US", null)));
        assertThat(TaxTotal.netted(documents.stream()
                        .flatMap(document -> document.figures().breakdown().stream()
                                .map(row -> row.signed(document.heading().kind())))))
                .isEmpty();
    }

    @Test
    void aStoredShopKeepsItsTriggerAndItsDocumentsAreReportedAndRefusedAsEInvoices() {
        shops.order("unpaid").fulfil();
        world.deliver(shops.acme.webhooks().drain());

        assertThat(books.get("/orders?status=uninvoiced").findValuesAsString("name"))
                .containsExactly("#1005");
        assertThat(books.get("/report?from=2026-01-01&to=2026-01-31").at("/report/taxReturn"))
                .map(row -> fields(row, "country", "remittedBy", "title"))
                .contains("US shop VAT", "US Gift cards");
        assertThat(books.call("GET", "/documents/RE-000114/ubl", "").body()).contains("without the seller's tax id");
    }

    @Test
    void aHoldThatTheReleaseRaisedIsSettledAloneByItsKey() {
        var order = shops.order("two holds");
        assertThat(books.holdKeys(order))
                .containsExactly("refund-failed:5000001390", "unknown-sale:Sale/3044557872373990");

        books.resolve(order, "refund-failed:5000001390", "dismiss").ok();
        world.process();

        assertThat(books.holdKeys(order)).containsExactly("unknown-sale:Sale/3044557872373990");
        assertThat(books.order(order).at("/holds/0/actions").findValuesAsString("action"))
                .containsExactly("book", "dismiss");
    }

    @Test
    void eachDestinationGoesOnFromItsPlaceAndOneInDoubtStaysStopped() {
        var erp = new Erp();
        var inDoubt = new Erp();
        world.ports().http().serve("erp.example", erp);
        world.ports().http().serve("slow.example", inDoubt);

        world.process();
        world.relay();

        assertThat(erp.pushed()).containsExactly(68, 69, 70);
        assertThat(inDoubt.calls()).isEmpty();
    }

    @Test
    void aBackfillAndAnErasureFinishOnTheSavedToken() {
        var leaving = new ShopBooks(world, shops.leaving.domain());
        shops.leaving.api().forgetCalls();

        IntStream.range(0, 3).forEach(run -> world.sweep());

        assertThat(leaving.get("/backfill").path("state").asString()).isEqualTo("complete");
        assertThat(leaving.document("INV-000001").at("/buyer/name").isNull()).isTrue();
        assertThat(shops.leaving.api().calls())
                .isNotEmpty()
                .noneMatch(call -> call.operation().equals("token"));
    }

    private List<String> newEntries() {
        return entriesAfter(STORED_ENTRIES);
    }
}
