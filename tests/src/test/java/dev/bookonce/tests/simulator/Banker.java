package dev.bookonce.tests.simulator;

import dev.bookonce.practice.PracticePayments;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import java.time.Duration;
import java.util.List;

/** Plays Shopify Payments for one shop: chargebacks, and payouts that are late or that fail. */
record Banker(PracticePayments payments, Cloud cloud, Stage stage) {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(12);

    void payOut(int times) {
        for (int round = 0; round < times; round++) {
            pause();
            if (stage.dice.percent(40)) {
                payments.add(
                        stage.dice.oneOf(List.of("DISPUTE_WITHDRAWAL", "CHARGEBACK_FEE")),
                        "-" + stage.dice.between(1, 40));
            }
            String id = stage.dice.percent(30) ? payments.schedulePayout() : payments.payOut();
            stage.note("bank", () -> "== payout " + id);
            pause();
            Status status = stage.dice.percent(30) ? Status.FAILED : Status.PAID;
            payments.mark(id, status);
            stage.note("bank", () -> "== payout " + id + " is " + status);
        }
    }

    private void pause() {
        cloud.keepScheduleRunning();
        stage.scheduler.pause(stage.dice.upTo(LONGEST_WAIT));
    }
}
