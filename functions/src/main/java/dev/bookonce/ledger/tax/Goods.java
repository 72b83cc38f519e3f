package dev.bookonce.ledger.tax;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells an order's goods from its services, which are the lines that need no shipping. */
final class Goods {
    private final Map<String, LineItem> lines;

    /** Whether the order was placed with any goods. If so, its fees, tips and the like count as goods. */
    private final boolean placedWithAny;

    Goods(OrderSnapshot order) {
        lines = order.lines().stream().collect(toMap(LineItem::id, line -> line, (one, same) -> one));
        placedWithAny = order.salesByAgreement()
                .limit(1)
                .flatMap(List::stream)
                .anyMatch(sale -> sale.item().kind() == LineKind.PRODUCT && include(sale));
    }

    boolean include(Sale sale) {
        LineItem line = lineOf(sale);
        return switch (sale.item().kind()) {
            case PRODUCT -> line == null || line.needsShipping();
            case SHIPPING -> true;
            case TIP, GIFT_CARD, DUTY, FEE, ADDITIONAL_FEE, ADJUSTMENT, UNKNOWN -> placedWithAny;
        };
    }

    @Nullable
    LineItem lineOf(Sale sale) {
        return sale.item().kind() == LineKind.SHIPPING
                ? null
                : lines.get(sale.item().id());
    }
}
