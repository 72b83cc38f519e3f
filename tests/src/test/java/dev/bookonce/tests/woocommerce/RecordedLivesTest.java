package dev.bookonce.tests.woocommerce;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every life that was recorded from the real WooCommerce gives the right books, however much of it is seen. */
class RecordedLivesTest extends InARecordedShop {
    /** The life, its documents with their tax, its payments, its stock as reserved and on hand, and its status. */
    private static final String STEP_BY_STEP = """
            bank-transfer                  | 20.71/3.31 | 20.71 | MUG 1 0 | booked
            cancelled-after-payment        | 35.58/5.68 | 35.58 | | waiting
            cancelled-bank-transfer        | | | | booked
            cancelled-unpaid               | 20.71/3.31 | 20.71 | MUG 1 0 | booked
            card-tax-exclusive             | 35.58/5.68 | 35.58 | MUG 0 -2 | booked
            cash-on-delivery               | 20.71/3.31 | 20.71 | MUG 0 -1 | booked
            checkout-draft                 | 20.71/3.31 | 20.71 | MUG 1 0 | booked
            compound-tax                   | 34.38/4.48 | 34.38 | MUG 2 0 | booked
            deleted-outright               | 20.71/3.31 | 20.71 | | skipped
            deleted-product                | 41.53/6.63 | 41.53 | OLD 1 0 | booked
            downloadable-product           | 10.71/1.71 | 10.71 | | booked
            edited-after-payment           | 71.85/9.46 -14.88/2.38 2.26/0.00 0.43/0.43 -21.39/1.40 | 71.85 | MUG 2 0, PEN 2 0 | booked
            edited-by-api                  | 50.46/8.06 21.39/1.40 -0.00/0.00 | 50.46 | BOOK 1 0, MUG 2 0 | booked
            failed-then-other-cart         | | | | skipped
            failed-then-paid               | 20.71/3.31 | 20.71 | | waiting
            fees                           | 40.02/4.63 -3.57/0.57 | 40.02 -3.57 | BOOK 1 0, MUG 1 0 | booked
            free-order                     | 0.00/0.00 | | | booked
            full-refund-by-status          | 35.58/5.68 -35.58/5.68 | 35.58 -35.58 | MUG 2 0 | booked
            other-currency                 | | | MUG 2 0 | held
            partial-refunds                | 71.85/9.46 -14.88/2.38 -14.88/2.38 -5.00/0.56 -5.83/0.93 -15.00/0.98 | 71.85 -14.88 -14.88 -5.00 -5.83 -15.00 | MUG 1 0 | booked
            refund-declined                | 35.58/5.68 | 35.58 | MUG 2 0 | booked
            refund-deleted                 | 35.58/5.68 -14.88/2.38 | 35.58 -14.88 | MUG 1 0 | held
            rounding-at-subtotal           | 13.44/2.15 | 13.44 | CLIP 1 0, PEN 1 0, PIN 1 0 | booked
            rounding-at-subtotal-inclusive | 27.21/2.58 | 27.21 | BOOK 1 0, CLIP 1 0, PEN 1 0, PIN 1 0 | booked
            rounding-per-line              | 13.42/2.13 | 13.42 | CLIP 1 0, PEN 1 0, PIN 1 0 | booked
            tax-inclusive-two-rates-coupon | 57.57/7.50 -11.25/1.80 | 57.57 -11.25 | BOOK 1 0, MUG 2 0 | booked
            trash-restore-delete           | 20.71/3.31 | 20.71 | | skipped
            variations                     | 91.51/14.61 -9.52/1.52 | 91.51 -9.52 | TEE 2 0, TEE-M 1 0 | booked
            virtual-product                | 58.31/9.31 | 58.31 | | booked
            zero-decimal-currency          | 3670/333 | 3670 | TEA 3 0 | booked
            """;

    /** Where the last state has lost something of the life. */
    private static final String FROM_THE_LAST_STATE = """
            deleted-outright     | | | | skipped
            deleted-product      | 41.53/6.63 | 41.53 | | booked
            edited-after-payment | 38.27/6.11 | 38.27 | MUG 2 0, PEN 2 0 | booked
            edited-by-api        | 71.85/9.46 | 71.85 | BOOK 1 0, MUG 2 0 | booked
            refund-deleted       | 35.58/5.68 | 35.58 | | booked
            trash-restore-delete | | | | skipped
            """;

    static List<String> lives() throws IOException {
        return lives(STEP_BY_STEP, "woocommerce");
    }

    @ParameterizedTest
    @MethodSource("lives")
    void stepByStep(String life) {
        stepsOf(life).forEach(this::play);

        assertBooks(row(STEP_BY_STEP, life).orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("lives")
    void withEveryWebhookTwiceAndAllOfThemAgainAtTheEnd(String life) {
        List<Step> steps = stepsOf(life);
        for (Step step : steps) {
            deliver(step);
            play(step);
        }
        world.pass(Duration.ofMinutes(10));
        steps.forEach(step -> step.recording().path("webhooks").forEach(webhook -> Step.post(webhook, world)));
        world.process();

        assertBooks(row(STEP_BY_STEP, life).orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("lives")
    void fromItsLastStateAlone(String life) {
        List<Step> steps = stepsOf(life);
        show(steps.get(steps.size() - 1));
        readAgain();
        world.pass(Duration.ofMinutes(20));
        world.sweep();

        assertBooks(
                row(FROM_THE_LAST_STATE, life).or(() -> row(STEP_BY_STEP, life)).orElseThrow());
    }

    private List<Step> stepsOf(String life) {
        shop.tradeIn(life.equals("zero-decimal-currency") ? "JPY" : "EUR");
        return Step.of(life);
    }
}
