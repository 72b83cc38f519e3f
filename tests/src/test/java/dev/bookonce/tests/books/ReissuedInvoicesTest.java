package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.GermanShop.to;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.world.GermanShop;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** An invoice that is issued again asks for what is owed on that day. */
@ParameterizedClass
@EnumSource(Watching.class)
class ReissuedInvoicesTest extends InGermany {
    @BeforeEach
    void startNovember() {
        on("11-05");
    }

    @Test
    void onePaidSinceLeavesNothingToPayAndIsNotDueBeforeItsDate() {
        var order = invoicedWithADeposit();
        then(() -> on("12-20"), order::pay);

        assertThat(reissue()).containsExactly("1000.00 1000.00");
        assertThat(fields(books.document("INV-000002"), "date", "dueDate", "suppliedOn"))
                .isEqualTo("2026-12-20 2026-12-20 2026-11-05");
        assertThat(ubl("INV-000002")).contains("<cbc:DueDate>2026-12-20<", "<cbc:Note>Paid<", payable("0.00"));
        assertThat(ubl("CN-000001")).contains(payable("0.00"));
        assertThat(ubl("INV-000001")).contains(payable("700.00"));
    }

    @Test
    void onePartlyPaidAsksForTheRestByItsOldDueDateIfThatIsStillToCome() {
        var order = invoicedWithADeposit();
        then(() -> on("11-20"), () -> order.pay("450.00"));

        assertThat(reissue()).containsExactly("1000.00 750.00");
        assertThat(fields(books.document("INV-000002"), "date", "dueDate")).isEqualTo("2026-11-20 2026-12-05");
        assertThat(List.of("CN-000001", "INV-000002")).map(this::ubl).allMatch(xml -> xml.contains(payable("250.00")));

        then(order::pay);

        assertThat(reissue()).containsExactly("1000.00 1000.00");
    }

    @Test
    void aRefundIsNoNewDebt() {
        var order = invoicedWithADeposit();
        then(order::pay, () -> order.refund("MUG", 2));

        assertThat(reissue()).containsExactly("1000.00 1000.00");
    }

    @Test
    void whatACreditNoteTookOffIsNeitherAskedForNorCalledPaid() {
        var order = invoicedWithADeposit();
        then(() -> order.openReturn("MUG", 2).restock().process().close());

        assertThat(reissue()).containsExactly("1000.00 300.00 200.00");
        assertThat(ubl("INV-000002")).contains(payable("500.00"));

        then(order::pay);

        assertThat(reissue()).containsExactly("1000.00 800.00 200.00");
        assertThat(ubl("INV-000004")).contains("<cbc:Note>Paid or credited<", payable("0.00"));
    }

    @Test
    void paymentsCoverTheOldestInvoiceFirst() {
        var order = invoicedWithADeposit();
        then(() -> order.edit(edit -> edit.add(item("CAP", 1, "80.00"))), () -> order.pay("730.00"));

        assertThat(reissue()).containsExactly("1000.00 1000.00", "80.00 30.00");
    }

    @Test
    void aDepositFromBeforeTheCutOverCounts() {
        var order = shop.place(onTerms()).pay("300.00");
        cutOver();
        then(order::fulfil, () -> order.pay("450.00"));

        assertThat(reissue()).containsExactly("1000.00 750.00");
    }

    @Test
    void aPaymentForAnInvoiceFromBeforeTheCutOverDoesNotCoverALaterOne() {
        var order = shop.place(onTerms()).fulfil();
        cutOver();
        then(() -> order.edit(edit -> edit.add(item("CAP", 1, "80.00"))), () -> order.pay("1030.00"));

        assertThat(reissue()).containsExactly("80.00 30.00");
    }

    @Test
    void whatAnImportedOrderWasPaidElsewhereCounts() {
        var order = shop.place(to("DE", item("MUG", 10, "100.00")).importedAsPaid());
        end();

        assertThat(reissue()).containsExactly("1000.00 1000.00");
        assertThat(books.payments()).isEmpty();
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void theInvoiceOfAClosedMonthStaysAsItWas() {
        var order = invoicedWithADeposit();
        then(() -> on("12-10"), order::pay);
        books.call("POST", "/periods", "{\"closedThrough\": \"2026-11-30\", \"force\": true}")
                .ok();
        String november = "/entries?from=2026-11-01&to=2026-11-30";
        List<Object> before = List.of(books.get(november), ubl("INV-000001"));

        assertThat(reissue()).containsExactly("1000.00 1000.00");
        assertThat(List.of(books.get(november), ubl("INV-000001"))).isEqualTo(before);
    }

    @Test
    void afterAnyTradeTheNewInvoicesAskForWhatTheShopIsOwed() {
        configure(settings -> settings.put("invoiceOn", "created"));
        for (long seed = 0; seed < 20; seed++) {
            OrderHistory history = OrderHistory.random(seed);
            then(history.steps().stream()
                    .<Runnable>map(step -> () -> step.applyTo(shop))
                    .toArray(Runnable[]::new));
            PracticeOrder order = shop.order(history.orderId());
            if (!books.order(order).path("documents").isEmpty()) {
                var account = order.account();
                BigDecimal owed = account.owed().subtract(account.paid()).add(account.refunded());
                assertThat(reissued().stream()
                                .map(invoice -> Json.MAPPER
                                        .treeToValue(invoice, Document.class)
                                        .payable())
                                .reduce(BigDecimal.ZERO, BigDecimal::add))
                        .as("seed %d", seed)
                        .isEqualByComparingTo(owed.max(BigDecimal.ZERO));
            }
        }
    }

    private PracticeOrder invoicedWithADeposit() {
        var order = shop.place(onTerms()).pay("300.00");
        then(order::fulfil);
        return order;
    }

    private static Basket onTerms() {
        return to("DE", item("MUG", 10, "100.00")).checkout(sale -> sale.net(30));
    }

    private void cutOver() {
        loseWebhooks();
        on("11-06");
        configure(settings -> GermanShop.nameTheSeller(settings.put("bookFrom", "2026-11-06T00:00:00Z")));
    }

    /** Corrects the buyer, and gives each new invoice's total, what is paid of it, and what is credited. */
    private List<String> reissue() {
        return reissued().stream()
                .map(invoice -> fields(invoice, "total", "prepaid", "credited"))
                .toList();
    }

    private List<JsonNode> reissued() {
        int before = books.issued().size();
        String standing = books.data("invoice.issued").stream()
                .filter(invoice -> !invoice.has("corrects"))
                .map(invoice -> fields(invoice, "number"))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        books.call("PATCH", "/documents/" + standing, "{\"buyer\": {\"company\": \"Firma " + before + "\"}}")
                .ok();
        return books.issued().stream()
                .skip(before)
                .filter(document ->
                        document.has("replaces") && fields(document, "kind").equals("invoice"))
                .toList();
    }

    private String ubl(String number) {
        return books.call("GET", "/documents/" + number + "/ubl", "").body();
    }

    private static String payable(String amount) {
        return "<cbc:PayableAmount currencyID=\"EUR\">" + amount + "<";
    }

    private void on(String day) {
        world.ports().clock().advanceTo("2026-" + day + "T12:00:00Z");
    }
}
