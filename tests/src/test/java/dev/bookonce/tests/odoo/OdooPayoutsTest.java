package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.giftCard;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.state.PaymentsAccount.Status;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Odoo's own balances after payouts and stored value. The fee is 2.9% and 0.30 on a charge, and 15.00 on a chargeback. */
class OdooPayoutsTest extends WithOdoo {
    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    /** Those that are not zero, by the account's name. */
    private List<String> balancesInOdoo() {
        book();
        assertOdooHasTheBooks();
        return inOdoo.lines().stream()
                .collect(toMap(
                        line -> line.at("/account_id/1").asString().replaceFirst("^\\S+ (Shopify )?", ""),
                        line -> OdooBooks.amount(line, "balance").setScale(2),
                        BigDecimal::add))
                .entrySet()
                .stream()
                .filter(account -> account.getValue().signum() != 0)
                .map(account -> account.getKey() + " " + account.getValue())
                .toList();
    }

    @Test
    void aPayoutThatFailsTwiceReachesTheBankOnceWithItsFeesOnce() {
        shop.payments().chargeback(sell("100.00"), "40.00");
        shop.payments().mark(payOut(), Status.FAILED);
        world.sweep();
        assertThat(balancesInOdoo())
                .containsExactlyInAnyOrder(
                        "assets:clearing:shopify_payments 41.80",
                        "Product Sales -100.00",
                        "expenses:payment-fees 18.20",
                        "expenses:chargebacks 40.00");

        on("11-03");
        String second = shop.payments().schedulePayout();
        world.sweep();
        shop.payments().failAsOneSum(second);
        world.sweep();
        payOut();
        assertThat(balancesInOdoo())
                .containsExactlyInAnyOrder(
                        "assets:bank 41.80",
                        "Product Sales -100.00",
                        "expenses:payment-fees 18.20",
                        "expenses:chargebacks 40.00");
    }

    @Test
    void aDiscountedGiftCardAndStoreCreditAreOwedInFull() {
        shop.place(giftCard("80.00").discounted("16.00")).pay("64.00", "paypal");
        sell("50.00").refund(refund -> refund.paying("30.00").through("shopify_store_credit"));

        assertThat(balancesInOdoo())
                .contains(
                        "liabilities:gift-cards -80.00",
                        "expenses:promotions 16.00",
                        "liabilities:store-credit -30.00");
        assertThat(OdooBooks.amount(inOdoo.move("INV-000001"), "amount_total")).isEqualByComparingTo("64.00");
    }
}
