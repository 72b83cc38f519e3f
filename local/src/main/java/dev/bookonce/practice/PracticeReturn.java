package dev.bookonce.practice;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Units;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A return: {@code order.openReturn("MUG", 1).restock().refund().close()}. Each call is one action. */
public final class PracticeReturn {
    private final PracticeOrder order;
    private final int position;

    PracticeReturn(PracticeOrder order, int position) {
        this.order = order;
        this.position = position;
    }

    public PracticeOrder order() {
        return order;
    }

    /** Puts the goods back on the shelf, before or after the return is processed. */
    public PracticeReturn restock() {
        return restockAt(PracticeShop.MAIN_LOCATION);
    }

    public PracticeReturn restockAt(String locationId) {
        return change((draft, open) -> dispose(draft, open, Return.Fate.RESTOCKED, locationId));
    }

    /** Disposes of the goods as not restocked. */
    public PracticeReturn discard() {
        return change((draft, open) -> dispose(draft, open, Return.Fate.NOT_RESTOCKED, PracticeShop.MAIN_LOCATION));
    }

    /** Adds the return's agreement with no refund. {@link PracticeOrder#payOut} can follow. */
    public PracticeReturn process() {
        return process(terms -> {});
    }

    public PracticeReturn process(Consumer<ReturnTerms> terms) {
        return change((draft, open) -> {
            takeBack(draft, open, terms).sales().agree(Agreement.Reason.RETURN, open.id());
            return open.processed();
        });
    }

    /** Adds the return's agreement and, in the same second, its refund, which has no agreement of its own. */
    public PracticeReturn refund() {
        return refund(terms -> {});
    }

    public PracticeReturn refund(Consumer<ReturnTerms> terms) {
        return change((draft, open) -> {
            Refunding refunding = takeBack(draft, open, terms);
            refunding.pay(open.id());
            refunding.sales().agree(Agreement.Reason.RETURN, open.id());
            return open.processed();
        });
    }

    /** Processes the return as an exchange. The refund pays nothing unless the new item is cheaper. */
    public PracticeReturn exchangeFor(Item item) {
        return refund(terms -> terms.exchangeFor(item));
    }

    public PracticeOrder close() {
        return change((draft, open) -> open.with(Return.Status.CLOSED)).order;
    }

    /** Calls off a return to which nothing has happened yet. */
    public PracticeOrder cancel() {
        change((draft, open) -> {
            if (!open.dispositions().isEmpty()) {
                throw new IllegalStateException("The returned goods have already arrived.");
            }
            stopAwaiting(draft, open);
            return open.with(Return.Status.CANCELED);
        });
        return order;
    }

    private static Return dispose(OrderDraft draft, Return open, Return.Fate fate, String locationId) {
        if (!open.dispositions().isEmpty()) {
            throw new IllegalStateException("The returned goods have already been disposed of.");
        }
        if (fate == Return.Fate.RESTOCKED) {
            open.lines().forEach(units -> draft.count(units.line(), counts -> counts.addOnHand(units.quantity())));
        }
        return open.plus(open.lines().stream()
                .map(units -> new Return.Disposition(units, fate, locationId, draft.now()))
                .toList());
    }

    private static Refunding takeBack(OrderDraft draft, Return open, Consumer<ReturnTerms> terms) {
        stopAwaiting(draft, open);
        var refunding = new Refunding(draft);
        for (Units units : open.lines()) {
            // The refund line repeats the disposition's restock, which must not be counted twice.
            String restockedAt = open.dispositionsOf(units.line()).stream()
                    .filter(each -> each.fate() == Return.Fate.RESTOCKED)
                    .map(Return.Disposition::locationId)
                    .findFirst()
                    .orElse(null);
            Refund.Restock restock = restockedAt == null ? Refund.Restock.NO_RESTOCK : Refund.Restock.RETURN;
            refunding.list(new Refund.Item(units, refunding.sales().takeBack(units), restock, restockedAt));
        }
        terms.accept(new ReturnTerms(refunding));
        return refunding;
    }

    private static void stopAwaiting(OrderDraft draft, Return open) {
        if (open.stage() == Return.Stage.PROCESSED) {
            throw new IllegalStateException("The return has already been processed.");
        }
        open.lines().forEach(units -> draft.count(units.line(), counts -> counts.addReturning(-units.quantity())));
    }

    private PracticeReturn change(BiFunction<OrderDraft, Return, Return> action) {
        order.change(draft -> {
            Return open = draft.returns().get(position);
            if (open.status() != Return.Status.OPEN) {
                throw new IllegalStateException("The return is no longer open.");
            }
            draft.returns().set(position, action.apply(draft, open));
        });
        return this;
    }
}
