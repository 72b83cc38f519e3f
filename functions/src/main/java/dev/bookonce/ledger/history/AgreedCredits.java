package dev.bookonce.ledger.history;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Credits what a refund paid beyond the platform's ledger, once a person has agreed, by adding an adjustment of our own to the order's
 * history. The adjustment is an advance: if the platform later credits more than it pays out, as when a return is processed after its
 * refund, the advance is set off against that credit, so nothing is credited twice.
 */
public final class AgreedCredits {

    private static final String BY_HAND = Settlement.SALE_ID + "by-hand/";

    private AgreedCredits() {}

    /** Whether a person credited the sale in the ERP. Such a sale counts in the history and goes on no document. */
    public static boolean isBookedByHand(Sale sale) {
        return sale.id().startsWith(BY_HAND);
    }

    /** The id under which a sale counts as booked by hand. */
    public static String byHand(String saleId) {
        return BY_HAND + saleId;
    }

    /** Applies the settlements oldest first, so that a new one changes nothing that an earlier one has booked. */
    static List<Change> added(List<Change> changes, OrderSnapshot order, BookedSoFar booked) {
        var history = new ArrayList<>(changes);
        List<Settlement> settlements = booked.settlements();
        for (int number = 1; number <= settlements.size(); number++) {
            Settlement settlement = settlements.get(number - 1);
            for (int place = 0; place < history.size(); place++) {
                Money credit =
                        isAbout(settlement, history.get(place)) ? creditOf(settlement, history, order) : Money.ZERO;
                if (credit.signum() > 0) {
                    boolean issued = settlement.action() == HoldAction.BOOK && settlement.credit() != null;
                    Change refund = history.get(place);
                    String id = (issued ? Settlement.SALE_ID : BY_HAND) + number;
                    history.set(place, refund.plus(List.of(adjustment(id, credit.negate(), refund))));
                    String prefix = Settlement.SALE_ID + number + "/set-off/";
                    Predicate<Sale> leftAlone = settlement.credit() == null ? booked::has : sale -> false;
                    setOff(credit, prefix, history.subList(place, history.size()), leftAlone, booked);
                }
            }
        }
        return history;
    }

    private static boolean isAbout(Settlement settlement, Change change) {
        Refund refund = change.refund();
        return refund != null
                && refund.id().equals(settlement.hold().subject())
                && !change.attempts().isEmpty();
    }

    /** A settlement with no amount told the person to credit the difference by hand, so that difference is worked out here. */
    private static Money creditOf(Settlement settlement, List<Change> history, OrderSnapshot order) {
        if (settlement.credit() != null || settlement.hold().kind() != HoldKind.REFUND_UNEXPLAINED) {
            return new Money(requireNonNullElse(settlement.credit(), BigDecimal.ZERO), order.currency());
        }
        List<Paybacks.Excess> excesses = Paybacks.in(history, order).excesses();
        return Money.sum(excesses, excess -> isAbout(settlement, excess.change()), Paybacks.Excess::amount);
    }

    /**
     * @param later the refund, and all that follows it
     * @param leftAlone tells a credit that is already booked without a set-off. It gets none now, since a person may have corrected it
     *     by hand
     */
    private static void setOff(
            Money advance, String prefix, List<Change> later, Predicate<Sale> leftAlone, BookedSoFar booked) {
        Money left = advance;
        for (int place = 0; place < later.size() && left.signum() > 0; place++) {
            Change change = later.get(place);
            Money surplus = change.credit().subtract(change.paidOut());
            // An edit is probably unrelated to the advance, unless it has exactly the same amount.
            boolean explains =
                    place == 0 || change.returnId() != null || change.isOnlyAdjustments() || Money.same(surplus, left);
            if (change.isCompleted() && surplus.signum() > 0 && explains) {
                Sale first = change.sales().get(0);
                Sale setOff = adjustment(prefix + first.id(), left.min(surplus), change);
                left = left.subtract(setOff.total());
                if (booked.has(setOff) || !leftAlone.test(first)) {
                    later.set(place, change.plus(List.of(setOff)));
                }
            }
        }
    }

    /** An adjustment that undoes one of the platform's undoes its tax too. Any other bears no tax, like the platform's own. */
    private static Sale adjustment(String id, Money total, Change change) {
        List<Sale.Tax> taxes = change.adjustments().stream()
                .filter(sale -> Money.same(sale.total(), total.negate()))
                .limit(1)
                .flatMap(sale -> sale.taxBreakdown().stream())
                .map(tax -> tax.of(tax.amount().negate()))
                .toList();
        return Sale.adjustment(id, "Refund difference", total, taxes);
    }
}
