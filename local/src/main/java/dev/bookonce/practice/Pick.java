package dev.bookonce.practice;

import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which of a line's units an action can use. */
enum Pick {
    UNSHIPPED,
    SHIPPED,
    ANY;

    /** Finds so many units by SKU or title, across lines if it must. */
    List<Units> units(OrderDraft order, String name, int quantity) {
        List<Units> found = new ArrayList<>();
        int wanted = quantity;
        for (int i = 0; i < order.lines().size() && wanted > 0; i++) {
            Line line = order.lines().get(i);
            int units = line.product().name().equals(name) ? Math.min(wanted, available(line)) : 0;
            if (units > 0) {
                found.add(new Units(i, units));
                wanted -= units;
            }
        }
        if (quantity < 1 || wanted > 0) {
            String which = this == ANY ? "" : name().toLowerCase(Locale.ROOT) + " ";
            throw new IllegalArgumentException("The order has %d %sunits of %s to use, not %d."
                    .formatted(quantity - wanted, which, name, quantity));
        }
        return found;
    }

    List<Units> all(OrderDraft order, Predicate<Product> wanted) {
        return IntStream.range(0, order.lines().size())
                .filter(i -> wanted.test(order.lines().get(i).product()))
                .mapToObj(i -> new Units(i, available(order.lines().get(i))))
                .filter(units -> units.quantity() > 0)
                .toList();
    }

    private int available(Line line) {
        return switch (this) {
            case UNSHIPPED -> line.counts().unfulfilled();
            case SHIPPED -> line.product().needsFulfilling() ? line.counts().kept() : 0;
            case ANY -> line.counts().current() - line.counts().returning();
        };
    }
}
