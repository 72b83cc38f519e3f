package dev.bookonce.tests.released;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.queue.TableQueue;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.queue.Job;
import dev.bookonce.runtime.Logs;
import dev.bookonce.stats.Tally;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ShopBooks;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What release 0.2.0 stored opens whole in today's code, and goes on from where it was. */
abstract class Format2Contract extends InFormat2 {
    private static final String NEXT_OPEN_ITEMS = "0c3a958180c9abd0d963b37e41805297-1";

    @Test
    void everyEntryOrderAndPayoutReadsAsItDid() {
        assertAnswersAsRecordedIn("replies");

        assertThat(books.feed()).hasSize(STORED_ENTRIES);
        assertThat(books.document("RE-000132").at("/lines/0/title").asString()).isEqualTo(Format2Shops.longTitle(560));
        assertThat(books.timeline(shops.order("of payout october"), "push"))
                .map(push -> fields(push, "destination", "seq", "state"))
                .contains("erp 1 delivered", "slow 2 skipped");
    }

    @Test
    void theClosedMonthExportsAsItDid(@TempDir Path scratch) throws IOException {
        assertNovemberExportsAsItDid(scratch);
    }

    @Test
    void theClosedMonthIsTheSameWhenItsBalancesAreAddedUpAfresh() {
        var carried = new ShopPartitions(books.domain()).list("carried", ObjectNode.class);
        assertThat(carried.all(world.ports().table())).containsOnlyKeys("2026-10", "2026-11");
        List<JsonNode> december = decembersBalances();

        Stream.of("2026-10", "2026-11")
                .forEach(
                        month -> world.ports().table().write(carried.cell(month).delete()));

        assertThat(decembersBalances()).isEqualTo(december);
    }

    @Test
    void aBodyASavedReplyAndAHalfReadListComeOutOfTheBucket() {
        JsonNode body = firstBodyOf(shops.order("70 titles"));
        JsonNode repeat = savedReplyToSettingTheReference("RE-000131", "PO-large", "large");
        String openItems = "/open-items?to=2026-11-30";

        assertThat(body.at("/line_items/0/title").asString()).isEqualTo(Format2Shops.longTitle(70));
        assertThat(repeat.at("/details/reference").asString()).isEqualTo("PO-large");
        assertThat(books.get(openItems + "&after=" + NEXT_OPEN_ITEMS).path("items"))
                .containsExactlyElementsOf(
                        books.get(openItems).path("items").valueStream().skip(1).toList());
    }

    @Test
    void whatWasQueuedIsDoneAndNothingOldIsBookedAgain() {
        world.process();
        deliverTheOldWebhooksAgain();
        shops.orderIds()
                .forEach(
                        id -> books.call("POST", "/orders/" + id + "/retry", "").ok());
        world.process();

        assertThat(newEntries()).containsExactly("#1036 RE-000136 15.00", "payment 15.00", "stock");
        assertThat(books.order(shops.order("deleted")).path("erased").asBoolean())
                .isTrue();
        assertThat(books.document("RE-000115").at("/details/email").isNull()).isTrue();
        assertThat(books.get("/orders?status=held").findValuesAsString("name")).containsExactly("#1017");
    }

    @Test
    void theLocalQueueStillHasItsJobAndTheTallyItsPlace() {
        Table table = world.ports().table();

        assertThat(new TableQueue(table, "jobs", world.ports().clock()).receive(10, Duration.ZERO))
                .map(message ->
                        Json.MAPPER.readValue(message.getBody(), Job.class).shop())
                .containsExactly(books.domain());

        var asked = new ArrayList<Instant>();
        Logs none = (from, before) -> {
            asked.add(from);
            return List.of();
        };
        new Tally(table, none, world.ports().clock()).catchUp();
        assertThat(asked).startsWith(Instant.parse("2026-12-10T12:10:00Z"));
    }

    @Test
    void aJobFinishesTheHalfReadPayoutAndPutsBackTheFeesThatAReversalTook() {
        world.sweep();
        world.sweep();

        assertThat(newEntries())
                .filteredOn(entry -> entry.matches("(payout|reversal).*"))
                .containsExactly(
                        "payout " + shops.payout("reversed") + " 0.00",
                        "payout " + shops.payout("half read") + " 33.03");
        assertThat(Stream.of("scheduled", "held", "dismissed", "reversed"))
                .map(name -> payout(name).path("status").asString())
                .containsExactly("waiting", "held", "dismissed", "reversed");
    }

    @Test
    void tradeGoesOnToTheRightBooksAndACleanAuditAndLeavesNovemberAlone(@TempDir Path scratch) throws IOException {
        world.sweep();
        shops.order("unpaid").pay();
        shops.order("owing since October").pay();
        shops.order("uninvoiced").fulfil();
        shops.order("pending refund").completeRefund();
        shops.order("held").refund("MUG", 2);
        shops.order("in dollars").refund("MUG", 2);
        shops.order("corrected").refund("MUG", 1);
        shops.acme.place(item("CAP", 1, "9.00")).pay();
        shops.acme.payments().mark(shops.payout("scheduled"), Status.PAID);
        shops.acme.payments().misstate(shops.payout("held"), "33.68");
        world.deliver(shops.acme.webhooks().drain());
        world.pass(Duration.ofDays(1));
        world.sweep();
        books.call("POST", "/audits", "").ok();
        world.sweep();

        assertThat(newEntries())
                .filteredOn(entry -> entry.matches("(#|payout).*\\.\\d\\d"))
                .containsExactlyInAnyOrder(
                        "#1036 RE-000136 15.00",
                        "#1032 RE-000137 16.00",
                        "#1027 RE-000138 28.00",
                        "#1037 RE-000139 9.00",
                        "#1033 CN-000009 17.00",
                        "#1017 CN-000010 60.00",
                        "#1005 CN-000011 20.00",
                        "#1015 CN-000012 30.00",
                        "payout " + shops.payout("reversed") + " 0.00",
                        "payout " + shops.payout("half read") + " 33.03",
                        "payout " + shops.payout("scheduled") + " 32.71",
                        "payout " + shops.payout("held") + " 33.68");
        assertThat(books.document("CN-000012").at("/buyer/company").asString()).isEqualTo("Exemple SA");
        assertThat(fields(books.get(""), "waiting", "held")).isEqualTo("0 0");
        assertThat(books.get("/audits").hasNonNull("underWay")).isFalse();
        assertThat(books.get("/audits").at("/items/0/findings"))
                .allMatch(finding -> finding.path("kind").asString().equals("note"));
        assertNovemberExportsAsItDid(scratch);
    }

    @Test
    void aLaterCreditNoteHasNoClassSinceItsInvoiceHasNoneAndANewOrderHasOne() {
        world.sweep();
        shops.order("in dollars").refund("MUG", 2);
        shops.acme.place(item("CAP", 1, "9.00")).pay();
        world.deliver(shops.acme.webhooks().drain());

        assertThat(books.document("CN-000009").findValues("taxClass")).isEmpty();
        assertThat(books.document("RE-000137").findValues("taxClass")).isNotEmpty();
    }

    @Test
    void oneDestinationCatchesUpAndTheOneInDoubtWaitsForAPerson() {
        var erp = new Erp();
        var inDoubt = new Erp();
        world.ports().http().serve("erp.example", erp);
        world.ports().http().serve("slow.example", inDoubt);

        world.relay();

        assertThat(erp.pushed()).isEqualTo(positionsFrom(41));
        assertThat(inDoubt.calls()).isEmpty();

        books.call("POST", "/destinations/slow/skip", "{\"seq\": 4}").ok();
        world.relay();

        assertThat(inDoubt.pushed()).isEqualTo(positionsFrom(5));
    }

    @Test
    void aBackfillAndAnErasureFinishOnTheSavedTokenAndAnErpKeepsItsKeyAndLinks() {
        var leaving = new ShopBooks(world, shops.leaving.domain());
        var odoo = new Erp();
        odoo.answer(request -> Erp.status(503));
        world.ports().http().serve("odoo.example", odoo);
        shops.leaving.api().forgetCalls();
        assertThat(leaving.timeline(shops.leaving.order("5000000001"), "push"))
                .map(push -> push.at("/links/0/name").asString())
                .contains("INV-000001");

        IntStream.range(0, 3).forEach(run -> world.sweep());
        world.relay();

        assertThat(leaving.get("/backfill").path("state").asString()).isEqualTo("complete");
        assertThat(leaving.document("INV-000001").at("/buyer/name").isNull()).isTrue();
        assertThat(shops.leaving.api().calls())
                .isNotEmpty()
                .noneMatch(call -> call.operation().equals("token"));
        assertThat(odoo.calls().get(0).headers().values()).anyMatch(value -> value.endsWith("a-made-up-key"));
    }

    @Test
    void aRemovedShopComesBackAfterTheNumbersThatARestoreVoided() {
        ShopBooks back = world.connect(shops.removed, settings -> {});
        shops.removed.place(item("MUG", 1, "21.00")).pay();
        world.deliver(shops.removed.webhooks().drain());

        assertThat(back.documents()).containsExactly("INV-000001 13.00", "INV-000004 21.00");
    }

    private List<JsonNode> decembersBalances() {
        JsonNode report = books.get("/report?from=2026-12-01&to=2026-12-31").path("report");
        return List.of(report.required("trialBalance"), report.required("openItems"));
    }

    private static List<Integer> positionsFrom(int first) {
        return IntStream.rangeClosed(first, STORED_ENTRIES).boxed().toList();
    }
}
