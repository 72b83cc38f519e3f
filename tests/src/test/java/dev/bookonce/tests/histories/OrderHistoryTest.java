package dev.bookonce.tests.histories;

import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.tests.world.PracticePlatform;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderHistoryTest {
    private static final int SEEDS = 1000;
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-01T12:00:00Z"), ZoneOffset.UTC);

    @Test
    void theLedgerAndTheAccountAgreeAfterEveryStep() {
        for (int seed = 0; seed < SEEDS; seed++) {
            OrderHistory history = OrderHistory.random(seed);
            var shop = newShop();
            BigDecimal paidOutByAdjustment = ZERO;
            for (Step step : history.steps()) {
                step.applyTo(shop);
                OrderState order = shop.order(history.orderId()).state();
                if (step.name().equals("pay out")) {
                    paidOutByAdjustment = paidOutByAdjustment.add(order.transactions()
                            .get(order.transactions().size() - 1)
                            .amount());
                }
                String where = "seed " + seed + " at " + step;
                assertThat(sum(order, sale -> sale.kind() != Product.Kind.ADJUSTMENT)
                                .total())
                        .as(where)
                        .isEqualByComparingTo(order.currentTotal());
                assertThat(order.account().owed())
                        .as(where)
                        .isNotNegative()
                        .isEqualByComparingTo(sum(order, any -> true).total().add(paidOutByAdjustment));
                assertThat(order.lines())
                        .as(where)
                        .allMatch(line -> line.counts().unfulfilled() >= 0
                                && line.counts().kept() >= 0);
            }
            OrderState last = shop.order(history.orderId()).state();
            assertThat(last.account().isPending()).as("seed " + seed).isFalse();
            assertThat(last.account().tax())
                    .as("seed " + seed)
                    .isEqualByComparingTo(sum(last, any -> true).tax());
        }
    }

    @Test
    void aSeedGivesTheSameOrderAndTheSameWebhooks() {
        for (int seed = 0; seed < 100; seed++) {
            var one = newShop();
            var other = newShop();

            assertThat(OrderHistory.random(seed).playOn(one).state())
                    .isEqualTo(OrderHistory.random(seed).playOn(other).state());
            assertThat(one.drainWebhooks().stream().map(SignedWebhook::headers).toList())
                    .isEqualTo(other.drainWebhooks().stream()
                            .map(SignedWebhook::headers)
                            .toList());
        }
    }

    @Test
    void historiesReachEveryKindOfSaleAndTransaction() {
        List<OrderState> orders = IntStream.range(0, SEEDS)
                .mapToObj(seed -> OrderHistory.random(seed).playOn(newShop()).state())
                .toList();

        assertThat(orders.stream()
                        .flatMap(OrderHistoryTest::sales)
                        .map(Sale::kind)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(Product.Kind.UNKNOWN)));
        assertThat(orders.stream()
                        .flatMap(order -> order.transactions().stream())
                        .map(Transaction::kind)
                        .distinct())
                .containsExactlyInAnyOrder(Transaction.Kind.values());
    }

    @Test
    void anOrdersOwnWebhooksRebuildItInAnotherShop() {
        for (int seed = 0; seed < 300; seed++) {
            OrderHistory history = OrderHistory.random(seed);
            var shop = new PracticeShopify(CLOCK);
            var copy = new PracticeShopify(CLOCK);
            // An order's JSON does not say what a return was charged or credited.
            for (Step step : history.steps().stream()
                    .takeWhile(each -> !each.name().contains("return"))
                    .toList()) {
                step.applyTo(shop);
                PracticeOrder order = shop.order(history.orderId());
                OrderState taken = copy.takeIn(
                                shop.delivery(order, Topic.ORDERS_UPDATED).body())
                        .state();

                String where = "seed " + seed + " at " + step + " of " + history.steps();
                assertThat(sum(taken, sale -> sale.kind() != Product.Kind.ADJUSTMENT)
                                .total())
                        .as(where)
                        .isEqualByComparingTo(order.state().currentTotal());
                assertThat(taken.account().reserved())
                        .as(where)
                        .isEqualTo(order.account().reserved());
                assertThat(taken.account().onHand())
                        .as(where)
                        .isEqualTo(order.account().onHand());
                assertThat(taken.account().refunded())
                        .as(where)
                        .isEqualByComparingTo(order.account().refunded());
                assertThat(sales(taken).map(Sale::id)).as(where).doesNotHaveDuplicates();
            }
        }
    }

    private static Stream<Sale> sales(OrderState order) {
        return order.agreements().stream().flatMap(agreement -> agreement.sales().stream());
    }

    private static Charge sum(OrderState order, Predicate<Sale> wanted) {
        return sales(order).filter(wanted).map(Sale::charge).reduce(Charge.NOTHING, Charge::plus);
    }

    private static PracticeShop newShop() {
        return PracticePlatform.chosen().open("practice", CLOCK);
    }
}
