package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One order, with which rows stand for which parts of its true state. */
final class WrittenOrder {
    private static final int REFERENCE_LENGTH = 9;

    /** The id of the cart's first order. */
    final String cart;

    /** By line id, the id of its row. */
    final Map<String, String> details = new HashMap<>();

    /** By refund id, the id of its slip. */
    final Map<String, String> slips = new HashMap<>();

    /** The ids of the transactions and refunds that have been written. */
    final Set<String> done = new HashSet<>();

    OrderState truth;

    /** What its true state last called for. The merchant may have chosen another since. */
    @Nullable
    PrestaShopStatus calledFor;

    SlipForm slipForm = SlipForm.BY_LINE;

    WrittenOrder(OrderState truth, String cart) {
        this.truth = truth;
        this.cart = cart;
    }

    String id() {
        return truth.id();
    }

    /** Nine letters, which all the orders of a cart have. */
    String reference() {
        return new Random(Long.parseLong(Ids.derivedFrom(cart)))
                .ints(REFERENCE_LENGTH, 'A', 'Z' + 1)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
