package dev.bookonce.practice;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Ways for the Admin API to tell something other than the truth about one order, whose account stays as it is. One
 * distortion holds at a time, until {@link #mend}. Each is announced as an update.
 */
public final class Misbehaviour {
    private final PracticeOrder order;
    private final OrderStore store;

    Misbehaviour(PracticeOrder order, OrderStore store) {
        this.order = order;
        this.store = store;
    }

    /** Adds an agreement with a sale of type {@code UNKNOWN}, which the total includes. */
    public PracticeOrder addUnknownSale(String amount) {
        String id = Ids.derivedFrom(order.id() + "/unknown");
        var sale = new Sale(
                id,
                Sale.Action.UNKNOWN,
                Product.Kind.UNKNOWN,
                null,
                Charge.untaxed(new BigDecimal(amount)),
                order.state().standing().rate());
        int position = order.state().agreements().size();
        Instant now = order.touch().state().updatedAt();
        var agreement = new Agreement(id, Agreement.Reason.ORDER_EDIT, now, null, List.of(sale));
        store.distort(
                order.id(),
                distortion(
                        sale.charge().total(),
                        agreements -> agreements.add(Math.min(position, agreements.size()), agreement)));
        return order;
    }

    /** Gives the order's first sale another amount under the same id. The total follows. */
    public PracticeOrder changeFirstSale(String total) {
        return replaceFirstCharge(
                new Charge(new BigDecimal(total), firstSale().charge().taxes()));
    }

    /** Gives the taxes of the order's first sale another title, and leaves its amounts. */
    public PracticeOrder retitleFirstTaxes(String title) {
        Sale first = firstSale();
        var charge = new Charge(
                first.charge().total(),
                first.charge().taxes().stream()
                        .map(tax -> new Tax(title, tax.rate(), tax.amount(), tax.channelLiable()))
                        .toList());
        return replaceFirstCharge(charge);
    }

    /** Makes the order's first sale vanish. The total follows. */
    public PracticeOrder dropFirstSale() {
        return replaceFirstSale(List.of(), ZERO);
    }

    /** Reports a total that is off by this much from the sum of the sales. */
    public PracticeOrder misstateTotalBy(String amount) {
        return show(distortion(new BigDecimal(amount), agreements -> {}));
    }

    public PracticeOrder mend() {
        return show(UnaryOperator.identity());
    }

    private Sale firstSale() {
        return order.state().agreements().get(0).sales().get(0);
    }

    private PracticeOrder replaceFirstCharge(Charge charge) {
        Sale first = firstSale();
        var changed = new Sale(first.id(), first.action(), first.kind(), first.units(), charge, first.rate());
        return replaceFirstSale(List.of(changed), charge.total());
    }

    private PracticeOrder replaceFirstSale(List<Sale> replacement, BigDecimal newAmount) {
        return show(distortion(newAmount.subtract(firstSale().charge().total()), agreements -> {
            Agreement first = agreements.get(0);
            agreements.set(
                    0,
                    first.withSales(Stream.concat(
                                    replacement.stream(), first.sales().stream().skip(1))
                            .toList()));
        }));
    }

    private PracticeOrder show(UnaryOperator<OrderState> distortion) {
        store.distort(order.id(), distortion);
        return order.touch();
    }

    private static UnaryOperator<OrderState> distortion(BigDecimal totalOffBy, Consumer<List<Agreement>> change) {
        return truth -> {
            var draft = new OrderDraft(truth, truth.updatedAt(), truth::id);
            change.accept(draft.agreements());
            draft.stateTotal(truth.currentTotal().add(totalOffBy));
            return draft.state();
        };
    }
}
