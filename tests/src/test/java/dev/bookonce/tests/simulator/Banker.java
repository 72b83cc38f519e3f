package dev.bookonce.tests.simulator;

import dev.bookonce.practice.PracticePayments;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.tests.simulator.oracle.Months;
import java.time.Duration;
import java.util.List;

/** Plays Shopify Payments for one shop: chargebacks, Shop Cash, and payouts that are late, that fail, or that are paid after all. */
record Banker(PracticePayments payments, Months oracle, Cloud cloud, Stage stage) {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(12);

    void payOut(int times) {
        for (int round = 0; round < times; round++) {
            stage.scheduler.pause(stage.dice.upTo(Duration.ofMinutes(2)));
            if (stage.dice.percent(50)) {
                payments.add(
                        stage.dice.oneOf(List.of("DISPUTE_WITHDRAWAL", "CHARGEBACK_FEE")),
                        "-" + stage.dice.between(1, 40));
            }
            pause();
            payments.creditShopCash();
            String id = stage.dice.percent(30) ? payments.schedulePayout() : payments.payOut();
            stage.note("bank", () -> "== payout " + id);
            pause();
            if (stage.dice.percent(40)) {
                fail(id, stage.dice.percent(50));
            } else {
                pay(id);
            }
        }
    }

    private void fail(String id, boolean asOneSum) {
        oracle.failed(id, asOneSum);
        if (asOneSum) {
            payments.failAsOneSum(id);
        } else {
            payments.mark(id, Status.FAILED);
        }
        stage.note("bank", () -> "== payout " + id + " fails" + (asOneSum ? ", as one sum" : ""));
        if (stage.dice.percent(20)) {
            pause();
            pay(id);
        }
    }

    private void pay(String id) {
        payments.mark(id, Status.PAID);
        stage.note("bank", () -> "== payout " + id + " is paid");
    }

    private void pause() {
        cloud.keepScheduleRunning();
        stage.scheduler.pause(stage.dice.upTo(LONGEST_WAIT));
    }
}
