package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Settlement;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.ledger.value.LineKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * What a refund paid beyond Shopify's ledger, once a person has agreed to credit it. It joins the order's history as an
 * adjustment of our own. It is an advance: if the ledger later credits more than it pays out, as when a return is
 * processed after its refund, the advance is set against that, so nothing is credited twice.
 */
final class AgreedCredits {
    private static final String ID = "Settlement/";
    private static final String BY_HAND = ID + "by-hand/";

    private AgreedCredits() {}

    static boolean isOurs(String saleId) {
        return saleId.startsWith(ID);
    }

    /** The person credited it in the ERP, so it counts in the history and goes on no document. */
    static boolean isBookedByHand(Sale sale) {
        return sale.id().startsWith(BY_HAND);
    }

    static List<Change> added(List<Change> changes, List<Settlement> settlements) {
        var result = new ArrayList<Change>();
        BigDecimal advanced = BigDecimal.ZERO;
        for (Change original : changes) {
            List<Sale> advances = advances(original, settlements);
            Change change = original.plus(advances);
            advanced = advanced.subtract(Amounts.sum(advances, Sale::total));
            BigDecimal setOff = advanced.min(change.credit().subtract(change.paidOut()));
            if (change.isSettled() && setOff.signum() > 0) {
                change = change.plus(List.of(
                        adjustment(ID + "set-off/" + change.sales().get(0).id(), setOff, original)));
                advanced = advanced.subtract(setOff);
            }
            result.add(change);
        }
        return result;
    }

    private static List<Sale> advances(Change change, List<Settlement> settlements) {
        Refund refund = change.refund();
        var advances = new ArrayList<Sale>();
        for (int place = 0; place < settlements.size(); place++) {
            Settlement settlement = settlements.get(place);
            BigDecimal credit = settlement.credit();
            if (credit != null
                    && refund != null
                    && refund.id().equals(settlement.hold().subject())
                    && !change.attempts().isEmpty()) {
                String prefix = settlement.action() == Settlement.Action.BOOK ? ID : BY_HAND;
                advances.add(adjustment(prefix + refund.id() + "-" + (place + 1), credit.negate(), change));
            }
        }
        return advances;
    }

    /** One that undoes an adjustment of Shopify's undoes its tax too. Any other has none, as Shopify's own have none. */
    private static Sale adjustment(String id, BigDecimal total, Change change) {
        List<Sale.Tax> taxes = change.adjustments().stream()
                .filter(sale -> Amounts.same(sale.total(), total.negate()))
                .limit(1)
                .flatMap(sale -> sale.taxBreakdown().stream())
                .map(tax -> new Sale.Tax(tax.title(), tax.rate(), tax.amount().negate()))
                .toList();
        var item = new Sale.Item(LineKind.ADJUSTMENT, null, "Refund difference", null);
        return new Sale(id, Sale.Action.RETURN, item, 0, total, total, Amounts.sum(taxes, Sale.Tax::amount), taxes);
    }
}
