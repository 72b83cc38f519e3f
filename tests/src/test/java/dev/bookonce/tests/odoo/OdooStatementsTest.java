package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bookonce.contract.feed.Payout.Kind;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.statements.StatementImport;
import dev.bookonce.contract.statements.StatementRow;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.GermanShop;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A gateway's statement in a company whose accountant imports the bank's. */
class OdooStatementsTest extends WithOdoo {
    private static final String PAYPAL = "assets.clearing.paypal";
    private static final String WAITING = "assets.bank";

    private String gateway = "paypal";

    @Test
    void feesAChargebackAndAReserveAreBookedAndATransferWaitsForTheBankInEitherCurrency() {
        feed(RealOdoo.generic(), settings -> {});
        String sale = sellThrough("PayPal Express", "300.00");
        on("11-06");
        send(
                row("S1", "11-01", Kind.CHARGE, "300.00", "8.40").withReference(sale),
                row("D1", "11-02", Kind.DISPUTE, "-40.00", "16.00").withReference(sale),
                row("R1", "11-02", Kind.RESERVE, "-25.00", "0.00"),
                row("X1", "11-03", Kind.OTHER, "-55.00", "0.00")
                        .withExchangedFor(new StatementRow.Amount("EUR", new BigDecimal("50.00"))),
                row("W1", "11-04", Kind.TRANSFER, "-50.00", "0.00").withCurrency("EUR"),
                row("W2", "11-04", Kind.TRANSFER, "-101.01", "0.00"));
        book();

        assertOdooHasTheBooks();
        assertThat(balancesOn(
                        PAYPAL,
                        "assets.clearing.paypal.express",
                        "expenses.payment.fees",
                        "expenses.chargebacks",
                        "assets.reserve",
                        WAITING,
                        "assets.bank.EUR"))
                .containsExactly(54.59, 0.0, 24.40, 40.0, 25.0, 101.01, 55.0);
        accountant.matchAll(inOdoo.linesOn(WAITING).stream());
        accountant.assertThatTheBankEqualsTheStatement();
        assertThat(audit()).isEmpty();
        assertThat(bookonce("destination", "check", "erp").ok()).contains("BO.expenses.chargebacks");
    }

    @Test
    void aTransferThatWasMatchedByHandIsSetOffOnceWithItsFeesThoughRepliesAreLostAndItsDayIsLocked() {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        accountant.bookFromTheBank(
                "2026-11-04", "Transfer", "102.02", inOdoo.linesOn(own).get(0), "7.00");
        on("11-09");
        send(
                row("S1", "11-01", Kind.CHARGE, "250.00", "7.00").withReference("#1001"),
                row("W0", "11-02", Kind.TRANSFER, "-10.00", "0.00"),
                row("W1", "11-02", Kind.TRANSFER, "-102.02", "0.00"),
                row("W2", "11-03", Kind.TRANSFER, "-102.02", "0.00"));
        loseTheReplyToEachNewWrite();
        odoo.write("res.company", 1, "{'fiscalyear_lock_date': '2026-11-05'}");
        try {
            book();
            bookonce("destination", "rewind", "erp", "0").ok();
            deliverAll();
        } finally {
            odoo.write("res.company", 1, "{'fiscalyear_lock_date': false}");
        }

        assertThat(balancesOn(own, WAITING, "the bank itself")).containsExactly(28.96, 112.02, 102.02);
        assertThat(OdooBooks.sum(inOdoo.lines().stream()
                        .filter(line -> line.path("account_type").asString().equals("expense"))))
                .isEqualByComparingTo("7.00");
        assertThat(inOdoo.linesOn(WAITING))
                .map(line -> line.path("amount_residual").asDouble())
                .containsExactlyInAnyOrder(10.0, 0.0, 0.0, 102.02);
        assertThat(inOdoo.moves())
                .filteredOn(move -> OdooBooks.markOf(move).contains("-bank"))
                .singleElement()
                .satisfies(move -> assertThat(fields(move, "state", "date")).isEqualTo("posted 2026-11-06"));
        assertThat(audit()).isEmpty();
    }

    @Test
    void aBankLineCountsForOneShopsTransferAndOnASharedAccountOnlyIfItNamesTheGateway() {
        feedTheGermanCompany();
        change(settings -> settings.put("chart", "skr03"));
        sellThrough("Bank Deposit", "103.03");
        JsonNode clearing = inOdoo.lines().stream()
                .filter(line -> line.path("account_code").asString().equals("1792"))
                .findFirst()
                .orElseThrow();
        accountant.bookFromTheBank("2026-11-02", "Order 1001", "103.03", clearing, "0");
        String ofPayPal = accountant.bookFromTheBank("2026-11-04", "PAYPAL EUROPE S.A.R.L.", "103.03", clearing, "0");
        on("11-09");
        send(row("W1", "11-02", Kind.TRANSFER, "-103.03", "0.00").withCurrency("EUR"));
        book();
        shop = world.newShopify(domain());
        GermanShop.move(shop);
        change(settings -> settings.put("chart", "skr03").put("bookFrom", "2026-11-01T00:00:00Z"));
        sell("10.00");
        send(row("W2", "11-03", Kind.TRANSFER, "-103.03", "0.00").withCurrency("EUR"));
        book();

        assertThat(inOdoo.linesOn(WAITING))
                .filteredOn(line -> line.path("balance").asDouble() < 0)
                .map(line -> line.path("name").asString())
                .containsExactly("Transfer matched by hand in " + ofPayPal);
        assertThat(balancesOn(WAITING)).containsExactly(103.03);
    }

    @Test
    void aForeignTransferThatWasMatchedAtOdoosRateLeavesAnExchangeDifferenceAndTheCheckNamesFeesEnteredApart() {
        feed(RealOdoo.generic(), settings -> {});
        sellThrough("paypal", "250.00");
        long clearing = inOdoo.linesOn(PAYPAL).get(0).at("/account_id/0").asLong();
        long euro = odoo.reference("base.EUR");
        odoo.write("res.currency", euro, "{'active': true}");
        long inEuros = odoo.create(
                "account.journal", "{'name': %s, 'type': 'cash', 'currency_id': %s}", unique("Euros"), euro);
        odoo.create(
                "account.bank.statement.line",
                "{'journal_id': %s, 'date': '2026-11-05', 'payment_ref': 'Transfer', 'amount': 51.51, 'counterpart_account_id': %s}",
                inEuros,
                clearing);
        double atOdoosRate = balancesOn("the bank itself").get(0);
        on("11-09");
        send(
                row("X1", "11-03", Kind.OTHER, "-77.00", "0.00")
                        .withExchangedFor(new StatementRow.Amount("EUR", new BigDecimal("51.51"))),
                row("W1", "11-04", Kind.TRANSFER, "-51.51", "0.00").withCurrency("EUR"));
        book();

        assertThat(balancesOn(PAYPAL, "assets.bank.EUR")).containsExactly(173.0, 0.0);
        assertThat(balancesOn("expenses.exchange").get(0)).isPositive().isCloseTo(77 - atOdoosRate, within(0.001));

        String fees =
                accountant.writeOff("2026-11-08", "3.00", inOdoo.linesOn(PAYPAL).get(0), accountant.anExpense());
        assertThat(bookonce("destination", "check", "erp").ok())
                .containsPattern("assets:clearing:paypal has \\d+ lines? made by hand, the last on 2026-11-08");
        accountant.reverse(fees);
        assertThat(bookonce("destination", "check", "erp").ok()).doesNotContain("assets:clearing:paypal has");
    }

    @Test
    void theAuditFindsATransferThatWasMatchedTheOldWayAfterItWasPosted() {
        feed(RealOdoo.generic(), settings -> {});
        beMinutesAgo(120);
        String clearing = sellThroughAGatewayOfItsOwn("250.00");
        LocalDate day = LocalDate.now(ZoneOffset.UTC).minusDays(2);
        send(row("W1", "11-02", Kind.TRANSFER, "-104.05", "0.00").withDate(day));
        book();
        assertThat(audit()).isEmpty();

        String byHabit = accountant.bookFromTheBank(
                day.toString(), "Transfer", "104.05", inOdoo.linesOn(clearing).get(0), "0");

        assertThat(audit())
                .singleElement()
                .asString()
                .startsWith("destination_differs")
                .contains("transfer of USD 104.05", byHabit);

        accountant.takeBack(byHabit);
        accountant.matchAll(inOdoo.linesOn(WAITING).stream());

        assertThat(audit()).isEmpty();
    }

    @Test
    void feesThatWereEnteredApartStopTheStatementWhateverTheirDayUntilEachEntryIsReversedOrPassed() {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        JsonNode clearing = inOdoo.linesOn(own).get(0);
        String ofSeptember = accountant.writeOff("2026-09-30", "1.00", clearing, accountant.anExpense());
        String onTheSalesDay = accountant.writeOff("2026-11-01", "7.00", clearing, accountant.anExpense());
        String purchase = accountant.writeOff("2026-11-20", "30.00", clearing, accountant.anExpense());
        on("11-25");
        send(row("S1", "11-16", Kind.CHARGE, "250.00", "7.00").withReference("#1001"));

        assertThat(reasonToStop())
                .contains(
                        "is not booked",
                        ": " + ofSeptember + ", " + onTheSalesDay + ", " + purchase + ".",
                        "bookedOnceThrough." + gateway + ", you can pass all journal entries up to 2026-10-31");
        assertThat(balancesOn(own)).containsExactly(212.0);

        change(settings -> {
            destinationIn(settings).putArray("bookedOnce").add(purchase);
            destinationIn(settings).putObject("bookedOnceThrough").put(gateway, "2026-11-15");
        });
        bookonce("destination", "resume", "erp").ok();
        assertThat(reasonToStop()).contains(": " + onTheSalesDay + ".");

        accountant.reverse(onTheSalesDay);
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own, "expenses.payment.fees")).containsExactly(212.0, 7.0);
    }

    @Test
    void entriesThatWerePassedByTheirDayStopAStatementOfThoseDaysThatComesLater() {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        String fees =
                accountant.writeOff("2026-11-08", "3.00", inOdoo.linesOn(own).get(0), accountant.anExpense());
        change(settings ->
                destinationIn(settings).putObject("bookedOnceThrough").put("another", "2026-11-15"));
        on("11-25");
        send(row("F2", "11-21", Kind.FEE, "-2.00", "0.00"));
        assertThat(reasonToStop()).contains(": " + fees + ".");

        change(settings ->
                destinationIn(settings).putObject("bookedOnceThrough").put(gateway, "2026-11-15"));
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own)).containsExactly(245.0);

        send(row("F1", "11-10", Kind.FEE, "-3.00", "0.00"));
        assertThat(reasonToStop()).contains(": " + fees + ".");

        accountant.reverse(fees);
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own, "expenses.payment.fees")).containsExactly(245.0, 5.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBankLineThatCannotBeSetOffWholeStopsTheStatement(boolean feeBearsTax) {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        String byHand = accountant.bookFromTheBank(
                "2026-11-04",
                "Transfer",
                "106.06",
                inOdoo.linesOn(own).get(0),
                feeBearsTax ? "7.00" : "0",
                feeBearsTax);

        on("11-09");
        send(row("W1", "11-02", Kind.TRANSFER, feeBearsTax ? "-106.06" : "-100.00", "0.00"));
        if (!feeBearsTax) {
            send(row("W2", "11-02", Kind.TRANSFER, "-6.06", "0.00"));
        }
        assertThat(reasonToStop()).contains("is not booked", ": " + byHand + ".");
        assertThat(balancesOn(WAITING)).containsExactly(0.0);

        accountant.takeBack(byHand);
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own, WAITING)).containsExactly(143.94, 106.06);
    }

    @Test
    void aBankLineWithTheFeesOfSalesFromBeforeTheFirstStatementKeepsThemOnceItIsListed() {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        String byHand = accountant.bookFromTheBank(
                "2026-11-06", "Transfer", "243.07", inOdoo.linesOn(own).get(0), "6.93");
        on("11-09");
        send(row("W1", "11-05", Kind.TRANSFER, "-243.07", "0.00"));
        assertThat(reasonToStop()).contains(": " + byHand + ".");

        change(settings -> destinationIn(settings).putArray("bookedOnce").add(byHand));
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own, WAITING, "the bank itself")).containsExactly(0.0, 0.0, 243.07);
    }

    @Test
    void aBankLineWithFeesStopsStatementsThatHaveNoTransfers() {
        feed(RealOdoo.generic(), settings -> {});
        String own = sellThroughAGatewayOfItsOwn("250.00");
        JsonNode clearing = inOdoo.linesOn(own).get(0);
        String byHand = accountant.bookFromTheBank("2026-11-04", "Transfer", "243.08", clearing, "6.92");
        on("11-09");
        send(
                row("S1", "11-01", Kind.CHARGE, "250.00", "6.92").withReference("#1001"),
                row("F1", "11-08", Kind.FEE, "-2.00", "0.00"));
        assertThat(reasonToStop()).contains(": " + byHand + ".");

        accountant.takeBack(byHand);
        accountant.bookFromTheBank("2026-11-04", "Transfer", "243.08", clearing, "0");
        bookonce("destination", "resume", "erp").ok();
        book();
        assertThat(balancesOn(own, "expenses.payment.fees")).containsExactly(-2.0, 8.92);
    }

    /** The tests share one Odoo, where what one of them enters by hand would stop the others. Returns its clearing account. */
    private String sellThroughAGatewayOfItsOwn(String amount) {
        gateway = unique("wallet");
        sellThrough(gateway, amount);
        return "assets.clearing." + gateway.replace('-', '.');
    }

    private String reasonToStop() {
        deliver();
        assertThat(destination().path("state").asString())
                .as("%s", destination())
                .isEqualTo("stopped");
        return destination().path("reason").asString();
    }

    /** Returns the reference that the gateway has for the payment. */
    private String sellThrough(String gateway, String amount) {
        PracticeOrder order = shop.place(item("PEN", 1, amount)).pay(amount, gateway);
        book();
        return "pay." + order.account().movements().get(0).id();
    }

    private static StatementRow row(String id, String day, Kind kind, String amount, String fee) {
        return StatementRow.of(
                id, LocalDate.parse("2026-" + day), kind, "USD", new BigDecimal(amount), new BigDecimal(fee));
    }

    private void send(StatementRow... rows) {
        JsonNode result = books.call("POST", "/statements", Json.write(StatementImport.of(gateway, List.of(rows))))
                .ok();
        assertThat(result.path("booked").asInt()).as("%s", result).isEqualTo(rows.length);
    }

    private void loseTheReplyToEachNewWrite() {
        var seen = new HashSet<String>();
        route(request -> {
            Http.Result result = HTTP.send(request);
            boolean writes = request.url().getPath().matches(".*/(load|action_post|reconcile)");
            return writes && seen.add(request.body()) ? new Http.Reply(502, Map.of(), "") : result;
        });
    }

    private List<Double> balancesOn(String... accounts) {
        return Stream.of(accounts)
                .map(account -> OdooBooks.sum(inOdoo.linesOn(account).stream()).doubleValue())
                .toList();
    }
}
