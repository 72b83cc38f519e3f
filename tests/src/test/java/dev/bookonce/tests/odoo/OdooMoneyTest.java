package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Money that both the shop and the bank statement tell of. */
class OdooMoneyTest extends WithOdoo {
    private static final String BY_TRANSFER = "Bank Deposit";

    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    private PracticeOrder invoicedOnTerms() {
        PracticeOrder order = shop.place(item("PEN", 1, "1248.50")).fulfil();
        book();
        return order;
    }

    private void assertSettledOnce() {
        assertThat(inOdoo.linesOn("assets.receivable"))
                .allMatch(line -> line.path("reconciled").asBoolean());
        assertThat(OdooBooks.sum(inOdoo.linesOn("assets.receivable").stream())).isZero();
        accountant.assertThatTheBankEqualsTheStatement();
        assertThat(audit()).isEmpty();
    }

    @Test
    void aTransferThatWasMatchedInOdooFirstIsNotPostedAgain() {
        PracticeOrder order = invoicedOnTerms();
        accountant.match(inOdoo.receivableOf("INV-000001"), new BigDecimal("1248.50"));
        assertThat(audit()).isEmpty();
        order.pay("1248.50", BY_TRANSFER);
        book();
        bookonce("destination", "rewind", "erp", "0").ok();
        deliverAll();

        assertSettledOnce();
        assertThat(inOdoo.linesOn("assets.receivable")).hasSize(2);
        assertThat(bookonce("order", order.id()).ok())
                .contains("It is not posted, since a person had entered the payment in Odoo.");
    }

    @Test
    void theAuditFindsWhatIsLeftOpenWhenAPersonTakesTheirPaymentBack() {
        beMinutesAgo(120);
        PracticeOrder byTransfer = invoicedOnTerms();
        PracticeOrder byCard = invoicedOnTerms();
        List<String> invoices = List.of("INV-000001", "INV-000002");
        invoices.forEach(number -> accountant.registerPayment(inOdoo.move(number), "1248.50"));
        byTransfer.pay("1248.50", BY_TRANSFER);
        byCard.pay();
        book();
        assertThat(audit()).hasSize(1);

        invoices.forEach(number -> odoo.call(
                "account.move.line",
                "remove_move_reconcile",
                "{'ids': [%s]}",
                inOdoo.receivableOf(number).path("id")));

        assertThat(audit())
                .containsExactlyInAnyOrder(
                        "destination_differs In erp, order #1001 has 1248.50 open, and the feed 0.00.",
                        "destination_differs In erp, order #1002 has open items on both sides. Match them.");
    }

    @Test
    void inTheOtherOrderTheStatementMatchesOurPayment() {
        invoicedOnTerms().pay("1248.50", BY_TRANSFER);
        book();
        accountant.matchAll(inOdoo.linesOn("assets.clearing.bank.deposit").stream());

        assertSettledOnce();
        assertThat(inOdoo.linesOn("assets.clearing.bank.deposit"))
                .hasSize(2)
                .allMatch(line -> line.path("reconciled").asBoolean());
    }

    @Test
    void instalmentsArePostedAsFarAsNobodyHasRegisteredThem() {
        PracticeOrder order = invoicedOnTerms();
        accountant.registerPayment(inOdoo.move("INV-000001"), "400.00");
        order.pay("300.00", BY_TRANSFER);
        book();
        order.pay("500.00", BY_TRANSFER).pay("448.50", BY_TRANSFER);
        book();

        assertSettledOnce();
        assertThat(inOdoo.linesOn("assets.clearing.bank.deposit"))
                .map(line -> line.path("balance").asDouble())
                .containsExactly(400.0, 448.5);
    }

    @Test
    void aCardPaymentOnTopIsMoneyThatCameTwiceAndTheAuditSaysSo() {
        PracticeOrder order = invoicedOnTerms();
        accountant.match(inOdoo.receivableOf("INV-000001"), new BigDecimal("1248.50"));
        order.pay();
        book();

        assertThat(audit())
                .containsExactly("destination_differs In erp, order #1001 has -1248.50 open, and the feed 0.00.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPayoutAndAPayPalPaymentEachWaitForTheirLineOfTheStatement(boolean onSkr03) {
        if (onSkr03) {
            feedTheGermanCompany();
        }
        sell("589.69");
        shop.place(item("PEN", 1, "20.00")).pay("20.00", "paypal");
        payOut();
        book();
        accountant.assertThatTheBankEqualsTheStatement();

        JsonNode payout = inOdoo.linesOn("assets.bank").get(0);
        assertThat(payout.path("balance").asDouble()).isEqualTo(572.29);
        assertThat(payout.path("account_code").asString()).isEqualTo(onSkr03 ? "1299" : "BO.assets.bank");
        accountant.matchAll(
                Stream.of(payout, inOdoo.linesOn("assets.clearing.paypal").get(0)));
        assertThat(OdooBooks.sum(inOdoo.linesOn("the bank itself").stream())).isEqualByComparingTo("592.29");
        assertThat(inOdoo.linesOn("assets.bank"))
                .hasSize(2)
                .allMatch(line -> line.path("reconciled").asBoolean());
    }
}
