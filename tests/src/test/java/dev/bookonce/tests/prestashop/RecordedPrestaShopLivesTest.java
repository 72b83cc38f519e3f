package dev.bookonce.tests.prestashop;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every life that was recorded from the real PrestaShop gives the right books, however much of it is seen. */
class RecordedPrestaShopLivesTest extends InARecordedPrestaShop {
    /** The life, its documents with their tax, its payments, its stock as reserved and on hand, and its status. */
    private static final String STEP_BY_STEP = """
            bank-transfer                    | 20.71/3.31 | 10.00 10.71 | MUG 1 0 | booked
            cancelled-after-payment          | 35.58/5.68 | 35.58 | | waiting
            cancelled-unpaid                 | | | | booked
            card                             | 35.58/5.68 | 35.58 | MUG 0 -2 | booked
            cash-on-delivery                 | 20.71/3.31 | 20.71 | MUG 0 -1 | booked
            changed-afterwards               | 20.71/3.31 | 20.71 1.00 | MUG 0 -1 | booked
            combination-virtual-deleted      | 123.64/19.74 | 123.64 | OLD 1 0, TEE-M 1 0 | booked
            edited-after-payment             | 70.45/9.37 2.69/0.42 -14.87/2.37 -19.99/1.31 -5.83/0.93 2.54/0.41 | 70.45 2.54 | CLIP 0 -1, MUG 0 -2, PEN 0 -2 | booked
            failed-then-paid                 | 20.71/3.31 | 20.71 | MUG 1 0 | booked
            free-shipping-and-amount-voucher | 29.87/3.16 | 29.87 | BOOK 1 0, MUG 1 0 | booked
            other-currency                   | 39.14/6.25 -16.36/2.61 | 39.14 -16.36 | MUG 1 0 | booked
            partial-refunds                  | 100.20/14.12 -14.88/2.38 -14.88/2.38 -5.00/0.80 -5.83/0.93 -19.99/1.31 | 100.20 -14.88 -14.88 -5.00 -5.83 -19.99 | MUG 0 -3 | held
            refunded-by-status               | 35.58/5.68 | 35.58 | | waiting
            rounding-item                    | 53.05/6.65 | 53.05 | BOOK 1 0, CLIP 7 0, PEN 7 0 | booked
            rounding-line                    | 53.04/6.58 | 53.04 | BOOK 1 0, CLIP 7 0, PEN 7 0 | booked
            rounding-total                   | 53.04/6.58 | 53.04 | BOOK 1 0, CLIP 7 0, PEN 7 0 | booked
            split-order                      | 20.71/3.31 380.80/60.80 | 20.71 380.80 | MUG 1 0, SOFA 0 -1 | booked
            split-order-bank-transfer        | 20.71/3.31 380.80/60.80 | 20.71 360.09 | MUG 1 0, SOFA 1 0 | booked
            two-rates-voucher                | 63.99/8.53 -14.88/2.38 -8.42/1.35 -7.00/0.46 | 63.99 -14.88 -8.42 -7.00 | MUG 1 0 | booked
            wrong-amount                     | | 20.00 | | booked
            zero-decimal-currency            | 8249/1317 | 8249 | MUG 3 0 | booked
            """;

    /** Where the last state has lost something of the life. */
    private static final String FROM_THE_LAST_STATE = """
            edited-after-payment | 34.99/5.59 | 70.45 2.54 | CLIP 0 -1, MUG 0 -2, PEN 0 -2 | booked
            """;

    static List<String> lives() throws IOException {
        return lives(STEP_BY_STEP, "prestashop");
    }

    @ParameterizedTest
    @MethodSource("lives")
    void stepByStep(String life) {
        steps(life).forEach(this::play);

        assertBooks(row(STEP_BY_STEP, life).orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("lives")
    void fromItsLastStateAlone(String life) {
        steps(life).forEach(this::show);
        sweepTwice();

        assertBooks(
                row(FROM_THE_LAST_STATE, life).or(() -> row(STEP_BY_STEP, life)).orElseThrow());
    }
}
