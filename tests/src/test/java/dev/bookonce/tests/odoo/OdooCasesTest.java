package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.relay.odoo.OdooReceiver;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.released.Format1Files;
import dev.bookonce.tests.world.GermanShop;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OdooCasesTest extends WithOdoo {
    private static final String MOVE = "account.move";

    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    private static Basket to(String name, Item... items) {
        return basket(items)
                .contact(contact -> contact.withBilling(new Address(
                        name, null, "1 Example Street", null, "Springfield", "Oregon", "97477", "US", "OR")));
    }

    private List<String> linesOf(JsonNode move) {
        return inOdoo.lines().stream()
                .filter(line -> line.at("/move_id/0").equals(move.path("id")))
                .map(line -> Stream.of(
                                "display_type", "balance", "tax_base_amount", "tax_tag_ids", "tax_ids", "tax_line_id")
                        .map(field -> line.path(field).toString())
                        .collect(joining(" ")))
                .sorted()
                .toList();
    }

    @Test
    void o1ShopifysTaxIsPostedWhereOdooWouldWorkOutAnother() {
        shop.place(item("MUG", 3, "30.59").taxed("VAT", "0.19", "17.45")).pay();
        book();

        assertThat(fields(inOdoo.move("INV-000001"), "amount_untaxed", "amount_tax", "amount_total", "payment_state"))
                .isEqualTo("91.77 17.45 109.22 paid");
    }

    @Test
    void ourLinesCarryWhatOdoosOwnWouldForItsTaxReturn() {
        GermanShop.move(shop);
        feed(RealOdoo.german(), settings -> {});
        shop.place(GermanShop.to("DE", item("MUG", 1, "100.00").taxed("VAT", "0.19")))
                .pay()
                .refund("MUG", 1);
        book();
        assertThat(odoo.search(
                                MOVE,
                                "tax_totals",
                                "[['id', '=', %s]]",
                                inOdoo.move("INV-000001").path("id"))
                        .get(0)
                        .at("/tax_totals/total_amount_currency")
                        .asDouble())
                .isEqualTo(119);

        long tax = odoo.search("res.company", "account_sale_tax_id", "[]")
                .get(0)
                .at("/account_sale_tax_id/0")
                .asLong();
        Map.of("out_invoice", "INV-000001", "out_refund", "CN-000001").forEach((type, number) -> {
            long byHand = odoo.create(
                    MOVE,
                    "{'move_type': %s, 'partner_id': 1, 'invoice_line_ids': [[0, 0, {'name': 'x', 'price_unit': 100, 'tax_ids': [%s]}]]}",
                    type,
                    tax);
            assertThat(linesOf(inOdoo.move(number)))
                    .isEqualTo(linesOf(Json.MAPPER.readTree("{\"id\": " + byHand + "}")));
        });
    }

    @Test
    void aTaxThatAnotherRelayCreatesWhileTheTaxesAreReadIsUsedWhole() {
        IntStream.range(0, 2)
                .forEach(i -> shop.place(to("Buyer", item("MUG", 2, "10.00").taxed(shop.domain(), "0.05")))
                        .pay());
        sync();
        List<FeedEntry> invoices = new Features(world.ports())
                .feeds().of(shop.domain()).after(0, 50).stream()
                        .filter(entry -> entry.type() == EntryType.INVOICE)
                        .toList();
        var overtaken = new AtomicBoolean();
        Http overtakenOnce = request -> {
            Http.Result reply = HTTP.send(request);
            if (request.url().getPath().endsWith("/account.tax/web_search_read") && !overtaken.getAndSet(true)) {
                receiver(HTTP).send(invoices.subList(0, 1));
            }
            return reply;
        };

        receiver(overtakenOnce).send(invoices.subList(1, 2));
        deliverAll();

        assertThat(overtaken).isTrue();
        assertOdooHasTheBooks();
    }

    private OdooReceiver receiver(Http http) {
        var features = new Features(world.ports());
        ShopSettings settings = features.shops().connected(shop.domain()).settings();
        Destination.Odoo destination =
                ((Destination.Odoo) settings.destinations().get(0)).withApiKey(odoo.key());
        return new OdooReceiver(
                settings,
                destination,
                http,
                features.orders(),
                features.feeds().of(shop.domain()),
                world.ports().clock(),
                world.ports().waiter());
    }

    @Test
    void o2TwoRelaysAtOnceBookEachOnce() {
        IntStream.range(0, 3)
                .forEach(i -> shop.place(to(
                                "Buyer " + i,
                                item("SKU-" + i + shop.domain(), 2, "10.00").taxed(shop.domain(), "0.05")))
                        .pay()
                        .fulfil());
        sync();
        List<FeedEntry> entries =
                new Features(world.ports()).feeds().of(shop.domain()).after(0, 50);
        Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> receiver(HTTP).send(entries), work -> new Thread(work).start()))
                .limit(2)
                .toList()
                .forEach(CompletableFuture::join);
        deliverAll();

        assertOdooHasTheBooks();
        assertThat(odoo.search("res.partner", "name", "[['comment', 'like', %s]]", shop.domain()))
                .map(partner -> partner.path("name").asString())
                .containsExactlyInAnyOrder("Buyer 0", "Buyer 1", "Buyer 2");
        assertThat(odoo.search("product.product", "name", "[['default_code', 'like', %s]]", shop.domain()))
                .hasSize(3);
    }

    @Test
    void o3APaidOrderHasNothingOpen() {
        PracticeOrder deposit = shop.place(item("MUG", 2, "25.00")).pay("10.00");
        PracticeOrder inPounds = shop.place(
                        basket(item("MUG", 3, "33.33").taxed("VAT", "0.2")).currency("GBP", "1.2713"))
                .exchangeRate("1.3")
                .pay("40.00");
        book();
        deposit.pay().refund("MUG", 1);
        inPounds.exchangeRate("1.21").pay("40.00").pay();
        book();
        inPounds.refund("MUG", 1).refundAmount("7.77");
        shop.place(item("MUG", 1, "25.00")).pay().fulfil().openReturn("MUG", 1).exchangeFor(item("CAP", 1, "25.00"));
        sync();
        books.call("PATCH", "/documents/INV-000001", "{\"buyer\": {\"company\": \"Corrected Ltd\"}}")
                .ok();
        book();

        assertOdooHasTheBooks();
        assertThat(inOdoo.lines())
                .filteredOn(line -> line.path("account_type").asString().equals("asset_receivable"))
                .hasSizeGreaterThan(15)
                .allMatch(line -> line.path("reconciled").asBoolean());
        assertThat(inOdoo.lines().stream()
                        .filter(line -> line.path("account_type").asString().equals("asset_receivable"))
                        .collect(toMap(
                                line -> line.path("partner_id"),
                                line -> OdooBooks.amount(line, "balance"),
                                BigDecimal::add))
                        .values())
                .allMatch(balance -> balance.signum() == 0);
        assertThat(inOdoo.moves())
                .anyMatch(move -> move.at("/partner_id/1").asString("").equals("Corrected Ltd"));
    }

    @Test
    void o4WhatFallsOnALockedDayIsPostedOnTheFirstOpenOneAndThatIsNoted() {
        PracticeOrder order = shop.place(item("MUG", 1, "10.00")).pay().fulfil();
        odoo.write("res.company", 1, "{'fiscalyear_lock_date': '2026-11-15'}");
        try {
            book();
        } finally {
            odoo.write("res.company", 1, "{'fiscalyear_lock_date': false}");
        }

        assertThat(fields(inOdoo.move("INV-000001"), "invoice_date", "date")).isEqualTo("2026-11-01 2026-11-16");
        assertThat(inOdoo.moves()).allMatch(move -> move.path("date").asString().equals("2026-11-16"));
        assertThat(inOdoo.transfers().get(0).path("date_done").asString()).startsWith("2026-11-16");
        assertThat(bookonce("order", order.id()).ok())
                .contains(
                        "Odoo has it on 2026-11-16, its first open day.",
                        odoo.url() + "/odoo/account.move/"
                                + inOdoo.move("INV-000001").path("id"));
    }

    @Test
    void o4ARevokedKeyStopsItWithOdoosWordsAndTheFix() {
        change(settings -> destinationIn(settings).put("apiKey", "revoked"));
        sell("10.00");
        deliver();

        assertThat(bookonce("status").exits(3))
                .contains("Nothing is sent until its check passes", "Make a new one", "Invalid apikey");
        assertThat(bookonce("destination", "check", "erp").exits(3)).contains("add an API key");
        change(settings -> {});
        bookonce("destination", "resume", "erp").ok();
        deliverAll();
    }

    @Test
    void o5TheAuditNamesAnInvoiceThatWasCancelledForAsLongAsItIsAndAnEditStays() {
        shop.place(to("Erika", item("MUG", 1, "10.00")).checkout(checkout -> checkout.by(Customer.named("Erika"))))
                .fulfil();
        book();
        assertThat(audit()).isEmpty();
        JsonNode invoice = inOdoo.move("INV-000001");
        odoo.write("res.partner", invoice.at("/partner_id/0").asLong(), "{'name': 'Renamed'}");
        odoo.call(MOVE, "button_draft", "{'ids': [%s]}", invoice.path("id"));
        odoo.call(MOVE, "button_cancel", "{'ids': [%s]}", invoice.path("id"));
        shop.place(to("Erika", item("MUG", 1, "10.00")).checkout(checkout -> checkout.by(Customer.named("Erika"))))
                .fulfil();
        bookonce("destination", "rewind", "erp", "0").ok();
        book();

        assertThat(inOdoo.move("INV-000002").at("/partner_id/1").asString()).isEqualTo("Renamed");
        assertThat(audit()).containsExactly("destination_differs In erp, INV-000001 is cancelled.");
        route(request -> new Http.NoReply("timed out"));
        assertThat(audit()).hasSize(2).contains("destination_differs In erp, INV-000001 is cancelled.");
        assertThat(bookonce("audit").exits(3)).contains("It could not check 1 destination.");

        route(HTTP);
        odoo.call(MOVE, "button_draft", "{'ids': [%s]}", invoice.path("id"));
        odoo.call(MOVE, "action_post", "{'ids': [%s]}", invoice.path("id"));
        assertThat(audit()).isEmpty();
    }

    @Test
    void o6TwoShopsAndAnInvoiceByHandEachKeepTheirOwnSeries() {
        sell("10.00");
        deliverAll();
        shop = world.newShopify(domain());
        change(settings -> {});
        sell("20.00");
        deliverAll();
        long byHand = odoo.create(
                MOVE,
                "{'move_type': 'out_invoice', 'partner_id': 1, 'invoice_line_ids': [[0, 0, {'name': 'x', 'price_unit': 5}]]}");
        odoo.call(MOVE, "action_post", "{'ids': [%s]}", byHand);

        List<JsonNode> invoices = inOdoo.moves().stream()
                .filter(move -> move.path("move_type").asString().equals("out_invoice"))
                .toList();
        assertThat(invoices)
                .map(move -> fields(move, "state", "name").replaceAll("/.*", "/"))
                .containsExactly("posted INV-000001", "posted INV-000001", "posted INV/");
        assertThat(invoices).map(move -> move.path("journal_id")).doesNotHaveDuplicates();
    }

    @Test
    void o7TextStaysTextAndNobodyGoesToTheWalkInCustomer() {
        Stream.of("Erika", "%", "_")
                .forEach(name -> shop.place(to(name, item("%", 1, "1.00").titled("<script>alert(1)</script>")))
                        .pay());
        shop.place(basket(item("_", 1, "1.00")).anonymous()).pay();
        PracticeOrder erased = shop.place(to("Erased", item("MUG", 1, "1.00"))).pay();
        sync();
        books.call("DELETE", "/orders/" + erased.id() + "/personal-data", "").ok();
        world.process();
        deliverAll();

        String walkIn = "Walk-in customer of " + shop.domain();
        assertThat(IntStream.rangeClosed(1, 5)
                        .mapToObj(place -> inOdoo.move("INV-00000" + place)
                                .at("/partner_id/1")
                                .asString()))
                .containsExactly("Erika", "%", "_", walkIn, walkIn);
        assertThat(inOdoo.lines().get(0).path("name").asString()).isEqualTo("<script>alert(1)</script>");
        assertThat(odoo.search("product.product", "default_code", "[['default_code', 'in', ['_', %s]]]", "%"))
                .hasSize(2);
    }

    @Test
    void aCustomerIsOnePartnerFromADepositOnAndANewAddressIsAContactOfTheirs() {
        UnaryOperator<Checkout> erika = checkout -> checkout.by(Customer.named("Erika"));
        PracticeOrder first =
                shop.place(to("Erika", item("MUG", 1, "10.00")).checkout(erika)).pay("2.00");
        book();
        first.pay();
        book();
        shop.place(to("Erika at work", item("MUG", 1, "10.00")).checkout(erika)).pay();
        book();

        assertThat(inOdoo.lines())
                .map(line -> line.at("/partner_id/1").asString())
                .containsOnly("Erika");
        assertThat(inOdoo.move("INV-000002").at("/partner_id/1").asString()).isEqualTo("Erika, Erika at work");
    }

    @Test
    void oneBadEntryInABatchIsSingledOutAndNothingAfterItIsThere() {
        String code = "T" + shop.domain().substring(5, 13);
        long account = odoo.create(
                "account.account",
                "{'code': %s, 'name': 'Tips', 'account_type': 'liability_payable', 'reconcile': true}",
                code);
        change(settings -> settings.putObject("accounts").put("liabilities:tips", code));
        IntStream.range(0, 5).forEach(i -> {
            (i == 2 ? shop.place(item("MUG", 1, "10.00"), tip("1.00")) : shop.place(item("MUG", 1, "10.00")))
                    .pay()
                    .fulfil();
            sync();
        });
        deliver();

        assertThat(bookonce("destination", "list").exits(3))
                .contains("INV-000003 is not booked", "skip entry 7", "is of payable type");
        assertThat(world.ports().log().toString()).doesNotContain("payable type");
        inOdoo.assertHasOnce(books.feed().subList(0, 6));

        odoo.write("account.account", account, "{'account_type': 'liability_current'}");
        bookonce("destination", "resume", "erp").ok();
        deliverAll();
        inOdoo.assertHasOnce(books.feed());
    }

    @Test
    void aRefusalToPostLeavesNoDraft() {
        change(settings -> settings.putObject("invoiceSeries").put("prefix", "INV-2025-"));
        sell("10.00");
        deliverAll();
        odoo.write(
                "account.journal",
                inOdoo.move("INV-2025-000001").at("/journal_id/0").asLong(),
                "{'active': false}");
        shop.place(item("MUG", 1, "10.00")).pay().fulfil();
        sync();
        deliver();

        assertThat(bookonce("destination", "list").exits(3))
                .contains("INV-2025-000002 is not booked", "archived journal");
        inOdoo.assertHasOnce(books.feed().subList(0, 3));
    }

    void whatIsSkippedStaysSoAfterARewind() {
        shop.place(item("PEN", 1, "10.00")).fulfil();
        sync();
        bookonce("destination", "skip", "erp", "1").ok();
        deliverAll();
        world.pass(Duration.ofDays(100));
        bookonce("destination", "rewind", "erp", "0").ok();
        deliverAll();

        assertThat(inOdoo.moves()).isEmpty();
        assertThat(inOdoo.transfers()).hasSize(1);
    }

    @Test
    void anEntryThatComesAgainAfterARestoreIsNotTakenForItsOldRecord() {
        shop.place(item("MUG", 1, "10.00")).fulfil();
        book();
        var features = new Features(world.ports());
        ShopSettings settings = features.shops().connected(shop.domain()).settings();
        var receiver = new OdooReceiver(
                settings,
                ((Destination.Odoo) settings.destinations().get(0)).withApiKey(odoo.key()),
                HTTP,
                features.orders(),
                features.feeds().of(shop.domain()),
                world.ports().clock(),
                world.ports().waiter());

        for (FeedEntry old : features.feeds().of(shop.domain()).after(0, 2)) {
            var again = new FeedEntry(
                    1,
                    old.seq(),
                    old.id(),
                    old.type(),
                    old.shop(),
                    null,
                    old.orderId(),
                    old.at().plusSeconds(60),
                    old.data().deepCopy().put("number", "INV-001000"));
            assertThat(receiver.send(List.of(again)).reason()).contains("is not booked", "After a restore");
        }
    }

    @Test
    void anEditThatAnAuditCouldNotSeeIsFoundByTheNextAndCanBeDismissed() {
        beMinutesAgo(30);
        shop.place(item("MUG", 1, "10.00")).fulfil();
        book();
        assertThat(audit()).isEmpty();
        JsonNode id = inOdoo.move("INV-000001").path("id");
        odoo.call(MOVE, "button_draft", "{'ids': [%s]}", id);
        odoo.write("account.move.line", inOdoo.lines().get(0).path("id").asLong(), "{'price_unit': 3}");
        odoo.call(MOVE, "action_post", "{'ids': [%s]}", id);
        world.pass(Duration.ofHours(1));
        route(request -> new Http.NoReply("timed out"));
        audit();
        route(HTTP);

        assertThat(audit())
                .containsExactly("destination_differs In erp, INV-000001 has amount_total 3.00, and the feed 10.00.");
        world.pass(Duration.ofSeconds(1));
        books.call("POST", "/audits", "{\"dismiss\": true}").ok();
        world.runJobs();
        assertThat(books.get("/audits").at("/items/0/findings")).isEmpty();
    }

    @Test
    void aTaxGoesToItsMappedAccountAndAStandInThatAPersonEditedIsLeftAlone() {
        change(settings -> settings.putObject("accounts").put("liabilities:tax", "251000"));
        PracticeOrder order = shop.place(to("Erika", item("MUG", 1, "10.00").taxed("VAT", "0.1"))
                        .checkout(checkout -> checkout.by(Customer.named("Erika"))))
                .pay("2.00");
        book();
        long standIn = inOdoo.lines().get(0).at("/partner_id/0").asLong();
        odoo.write("res.partner", standIn, "{'city': 'By hand'}");
        order.pay();
        book();

        assertThat(odoo.search("res.partner", "city", "[['id', '=', %s]]", standIn)
                        .get(0)
                        .path("city")
                        .asString())
                .isEqualTo("By hand");
        assertThat(inOdoo.lines())
                .filteredOn(line -> line.path("tax_line_id").isArray())
                .map(line -> line.path("account_code").asString())
                .containsExactly("251000");
    }

    @Test
    void entriesInFormat1GoInToo() throws IOException {
        Format1Files.copyBooksTo(shop.domain(), world.ports());
        deliverAll();

        assertThat(books.feed())
                .hasSize(67)
                .noneMatch(entry -> entry.path("data").has("happenedOn"));
        assertOdooHasTheBooks();
    }
}
