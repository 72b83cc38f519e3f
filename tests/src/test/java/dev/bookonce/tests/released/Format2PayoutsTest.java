package dev.bookonce.tests.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.table.Table;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens after the upgrade to payouts that release 0.2.0 booked. The figures are those of the shop's own account. */
class Format2PayoutsTest extends InFormat2 {
    @Override
    Table table(Table sqlite) {
        return sqlite;
    }

    private BigDecimal closing(String account) {
        return books.get("/report?from=2026-12-01&to=2026-12-31")
                .at("/report/trialBalance")
                .valueStream()
                .filter(row -> row.path("ownAccount").asString().equals(account))
                .map(row -> new BigDecimal(row.path("closing").asString()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private List<BigDecimal> feesAndChargebacks() {
        return List.of(closing("expenses:payment-fees"), closing("expenses:chargebacks"));
    }

    private String payOut() {
        String id = shops.acme.payments().payOut();
        world.sweep();
        world.sweep();
        return id;
    }

    @Test
    void oneThatWasReversedWholeGetsItsFeesBackAndIsThenPaidAgainAsATransfer() {
        BigDecimal chargebacks = closing("expenses:chargebacks");
        world.sweep();
        assertThat(closing("expenses:chargebacks")).isEqualByComparingTo(chargebacks.add(new BigDecimal("40.00")));
        List<BigDecimal> before = feesAndChargebacks();
        BigDecimal bank = closing("assets:bank");

        String again = payOut();

        assertThat(feesAndChargebacks()).isEqualTo(before);
        assertThat(closing("assets:bank")).isEqualByComparingTo(bank.add(new BigDecimal("170.64")));
        assertThat(payout("reversed").at("/failure/paidAgainIn/0").asString()).isEqualTo(again);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneThatFailsNowKeepsItsFeesWhicheverWayItIsPaidAgain(boolean asOneSum) {
        payOut();
        List<BigDecimal> before = feesAndChargebacks();
        BigDecimal bank = closing("assets:bank");

        if (asOneSum) {
            shops.acme.payments().failAsOneSum(shops.payout("recent"));
        } else {
            shops.acme.payments().mark(shops.payout("recent"), Status.FAILED);
        }
        world.sweep();
        assertThat(closing("assets:bank")).isEqualByComparingTo(bank.subtract(new BigDecimal("270.66")));
        payOut();

        assertThat(feesAndChargebacks()).isEqualTo(before);
        assertThat(closing("assets:bank")).isEqualByComparingTo(bank);
    }

    @Test
    void aPaymentThatItClearedCannotBeClearedAgain() {
        payOut();
        shops.acme.payments().repeat(shops.payout("october"));

        assertThat(books.get("/payouts/" + payOut()).path("reason").asString())
                .endsWith("booked already, with payout " + shops.payout("october") + ".");
    }

    @Test
    void itIsFoundByItsReferenceAndFromItsOrders() {
        world.sweep();
        String id = shops.payout("october");

        assertThat(books.get("/payouts?q=trace" + id).findValuesAsString("id")).containsExactly(id);
        assertThat(books.get("/orders/" + shops.order("of payout october").id() + "/payout-transactions")
                        .findValuesAsString("payoutId"))
                .containsExactly(id);
    }
}
