package dev.bookonce.ledger.history;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The edits by which the platform taxed an order anew, as it does when an unshipped order gets another address. */
public final class Retaxings {
    /** What one item's sales come to. */
    private record Item(int quantity, Money total, Money net, Map<String, Money> taxes) {
        static final Item NONE = new Item(0, Money.ZERO, Money.ZERO, Map.of());

        Item plus(Sale sale) {
            var sums = new HashMap<>(taxes);
            sale.taxBreakdown().forEach(tax -> sums.merge(tax.title() + " " + tax.rate(), tax.amount(), Money::add));
            sums.values().removeIf(amount -> amount.signum() == 0);
            Money newNet = net.add(sale.total()).subtract(sale.tax());
            return new Item(quantity + sale.quantity(), total.add(sale.total()), newNet, sums);
        }

        /** Whether the same units now bear other taxes, or were restated at the same total. A discount does neither. */
        boolean isRetaxedAs(Item after) {
            return quantity == after.quantity
                    && net.signum() > 0
                    && after.net.signum() > 0
                    && (!taxes.keySet().equals(after.taxes.keySet()) || Money.same(total, after.total));
        }
    }

    private final List<Change> found = new ArrayList<>();
    private boolean anyTax;

    private Retaxings() {}

    static Retaxings in(List<Change> changes, OrderSnapshot order) {
        var retaxings = new Retaxings();
        var items = new HashMap<String, Item>();
        for (Change change : changes) {
            boolean placement = items.isEmpty();
            var before = new HashMap<String, Item>();
            change.sales().stream().filter(sale -> !sale.isAdjustment()).forEach(sale -> {
                Item item = items.getOrDefault(sale.item().key(), Item.NONE);
                before.putIfAbsent(sale.item().key(), item);
                items.put(sale.item().key(), item.plus(sale));
            });
            boolean retaxes = order.retaxedBy() != null
                    && change.refund() == null
                    && change.returnId() == null
                    && before.entrySet().stream()
                            .anyMatch(item -> item.getValue().isRetaxedAs(requireNonNull(items.get(item.getKey()))));
            if (retaxes) {
                retaxings.found.add(change);
            }
            if (retaxes || placement) {
                retaxings.anyTax = items.values().stream().anyMatch(item -> !Money.same(item.total(), item.net()));
            }
        }
        return retaxings;
    }

    /** Oldest first. */
    public List<Change> changes() {
        return found;
    }

    /**
     * The changes from the first retaxing that is not yet booked to the last retaxing. They are booked together, since the platform
     * shows only the latest address.
     *
     * @param isBooked whether a change is booked, here or elsewhere; no retaxing before such a change is returned
     */
    public List<Change> toFollow(List<Change> all, Predicate<Change> isBooked) {
        if (found.isEmpty()) {
            return List.of();
        }
        int end = all.indexOf(found.get(found.size() - 1)) + 1;
        int start = all.size();
        while (start > 0 && !isBooked.test(all.get(start - 1))) {
            start--;
        }
        return all.subList(Math.min(start, end), end).stream()
                .dropWhile(change -> !found.contains(change))
                .toList();
    }

    /** The id of a sale of the last retaxing; null if there is none. */
    public @Nullable String lastSaleId() {
        return Lists.last(found).map(change -> change.sales().get(0).id()).orElse(null);
    }

    /** Whether the order bore any tax after its last retaxing or, if it has none, as it was placed. */
    public boolean leaveAnyTax() {
        return anyTax;
    }
}
