package dev.bookonce.practice;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PricingTest extends ShopFixture {
    @Test
    void taxIsChargedOnTheDiscountedPrice() {
        PracticeOrder order = shop.place(basket(item("A", 1, "75.00"), item("B", 1, "25.00"))
                .discount("20.00")
                .taxed("Tax", "0.1"));

        assertThat(ledger(order)).containsExactly("ORDER: ORDER PRODUCT 66.0, ORDER PRODUCT 22.0");
        assertThat(order.account().tax()).isEqualTo("8.00");
    }

    @Test
    void includedTaxIsFoundWithinThePrice() {
        Account account = shop.place(basket(item("A", 1, "119.00"), shipping("11.90"))
                        .taxed("VAT", "0.19")
                        .taxesIncluded())
                .account();

        assertThat(account.owed()).isEqualTo("130.90");
        assertThat(account.tax()).isEqualTo("20.90");
    }

    @Test
    void aLinesTaxCanBeDictated() {
        assertThat(total(shop.place(
                        item("A", 1, "100.00").taxed("State", "0.06", "6.01").taxed("City", "0.025"))))
                .isEqualTo("108.51");
    }

    @Test
    void onlyStockedGoodsAreReserved() {
        PracticeOrder order =
                shop.place(item("MUG", 2, "20.00"), tip("4.00"), giftCard("20.00"), custom("Repair", 1, "15.00"));

        assertThat(ledger(order))
                .containsExactly("ORDER: ORDER PRODUCT 40.0, ORDER TIP 4.0, ORDER GIFT_CARD 20.0, ORDER PRODUCT 15.0");
        assertThat(order.account().reserved()).containsExactly(entry("MUG", 2));
    }

    @ParameterizedTest
    @CsvSource({"JPY, 1000, 1000.0", "KWD, 1.255, 1.255", "EUR, 13.50, 13.5", "EUR, 0.00, 0.0"})
    void amountsAreWrittenAsShopifyWritesThem(String currency, String price, String written) {
        assertThat(total(shop.place(basket(item("A", 1, price)).currency(currency, "1.5"))))
                .isEqualTo(written);
    }

    @Test
    void aRefundConvertsAtTheRateOfItsDay() {
        PracticeOrder order = shop.place(
                        basket(item("A", 1, "85.00")).currency("EUR", "1.17647").paid())
                .exchangeRate("1.29412")
                .refund("A", 1);

        assertThat(read(order, "transactions { amountSet { shopMoney { amount } } }")
                        .findValuesAsString("amount"))
                .containsExactly("100.0", "110.0");
    }

    @Test
    void theLastUnitRefundedTakesTheRounding() {
        PracticeOrder order = shop.place(item("A", 3, "10.00").discounted("20.00"))
                .pay()
                .refund("A", 1)
                .refund("A", 1)
                .refund("A", 1);

        assertThat(order.account().movements())
                .extracting(each -> each.amount().toPlainString())
                .containsExactly("10.00", "3.33", "3.34", "3.33");
        assertThat(field(order, "displayFinancialStatus")).isEqualTo("REFUNDED");
    }

    @Test
    void anOrderFallsDueOnceAndStaysDue() {
        PracticeOrder order =
                shop.place(item("A", 2, "50.00")).authorise().capture("40.00").fulfil("A", 1);
        assertThat(order.state().standing().due()).containsExactly(Trigger.CREATED);

        order.capture().fulfil().edit(edit -> edit.add(item("B", 1, "20.00")));

        assertThat(order.state().standing().due()).containsExactlyInAnyOrder(Trigger.values());
        assertThat(field(order, "displayFinancialStatus")).isEqualTo("PARTIALLY_PAID");
    }

    @Test
    void anImportedOrderIsPaidWithNoTransaction() {
        PracticeOrder order = shop.place(basket(item("A", 1, "10.00")).importedAsPaid());

        assertThat(field(order, "displayFinancialStatus")).isEqualTo("PAID");
        assertThat(order.account().movements()).isEmpty();
        assertThat(order.account().isDue(Trigger.PAID)).isTrue();
    }
}
