package dev.bookonce.tests.month;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gift cards and store credit are debts, at what the customer can spend. */
class StoredValueTest extends InAMonth {
    @Test
    void aRefundToStoreCreditIsOwedUntilItIsSpent() {
        sell("50.00").refund(refund -> refund.paying("30.00").through("shopify_store_credit"));
        sync();
        assertThat(balances(NOVEMBER))
                .contains("liabilities:store-credit -30.00", "assets:clearing:shopify_payments 50.00");
        assertThat(books.data("payment.recorded"))
                .map(data -> data.path("tender").asString())
                .containsExactly("money", "store_credit");

        shop.place(item("CAP", 1, "30.00")).pay("30.00", "shopify_store_credit");
        sync();
        assertThat(balances(NOVEMBER)).noneMatch(row -> row.contains("store"));
    }

    @Test
    void foreignStoreCreditIsSpentAtTheRateThatItWasGivenAtAndTheRestIsAnExchangeDifference() {
        giveCredit("100.00", "1.10");
        giveCredit("100.00", "1.20");
        spendCredit("50.00", "1.30");
        assertThat(balances(NOVEMBER)).contains("liabilities:store-credit -172.50", "expenses:exchange 7.50");

        world.restart();
        spendCredit("150.00", "1.00");
        assertThat(balances(NOVEMBER))
                .contains("expenses:exchange -15.00")
                .noneMatch(row -> row.matches(".*(store|receivable).*"));
        assertThat(audit()).isEmpty();
    }

    @Test
    void foreignStoreCreditThatIsSpentBeforeTheBooksHaveItLeavesNothingEither() {
        giveCredit("40.00", "1.10");
        spendCredit("100.00", "1.20");
        assertThat(balances(NOVEMBER)).contains("liabilities:store-credit 72.00");

        giveCredit("60.00", "1.10");
        assertThat(balances(NOVEMBER)).contains("expenses:exchange 10.00").noneMatch(row -> row.contains("store"));
    }

    @ParameterizedTest
    @CsvSource({"16.00", "80.00"})
    void aGiftCardThatIsSoldForLessIsOwedInFullAndTheRestIsAPromotion(String discount) {
        shop.place(giftCard("80.00").discounted(discount)).pay();
        sync();
        assertThat(balances(NOVEMBER)).contains("liabilities:gift-cards -80.00", "expenses:promotions " + discount);
        assertThat(fields(report(NOVEMBER).at("/giftCards/0"), "sold", "outstanding"))
                .isEqualTo("80.00 80.00");

        shop.place(item("MUG", 1, "80.00")).pay("80.00", "gift_card");
        sync();
        assertThat(balances(NOVEMBER))
                .contains("expenses:promotions " + discount)
                .noneMatch(row -> row.startsWith("liabilities"));
    }

    @Test
    void refundingItTakesThePromotionBack() {
        shop.place(basket(giftCard("80.00").discounted("16.00")).currency("EUR", "1.10"))
                .pay()
                .refund(Refunding::everything);
        sync();

        assertThat(books.documents()).hasSize(2);
        assertThat(balances(NOVEMBER)).isEmpty();
    }

    @Test
    void aDiscountThatIsGivenLaterLeavesTheCardsWorthAlone() {
        PracticeOrder order = shop.place(giftCard("80.00")).pay();
        sync();
        on("11-02");
        order.edit(edit -> edit.discount("GIFT-CARD", "16.00"));
        sync();

        assertThat(balances(NOVEMBER)).contains("liabilities:gift-cards -80.00", "expenses:promotions 16.00");
    }

    private void giveCredit(String euros, String rate) {
        shop.place(basket(item("MUG", 1, euros)).currency("EUR", rate))
                .pay()
                .refund(refund -> refund.units("MUG", 1).through("shopify_store_credit"));
        sync();
    }

    private void spendCredit(String euros, String rate) {
        shop.place(basket(item("CAP", 1, euros)).currency("EUR", rate)).pay(euros, "shopify_store_credit");
        sync();
    }
}
