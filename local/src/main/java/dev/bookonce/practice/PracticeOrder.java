package dev.bookonce.practice;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Dispute;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * An order in the practice shop. Each call is one action: it takes its time from the clock, and its webhooks share one
 * event id. An impossible action throws and changes nothing. Lines go by SKU, or failing that by title.
 */
public final class PracticeOrder {
    private final BackOffice office;
    private final String id;
    private final BiConsumer<String, Consumer<OrderDraft>> changes;

    PracticeOrder(BackOffice office, String id, BiConsumer<String, Consumer<OrderDraft>> changes) {
        this.office = office;
        this.id = id;
        this.changes = changes;
    }

    /** The id's digits, as in a webhook. */
    public String id() {
        return id;
    }

    public String gid() {
        return Ids.gid("Order", id);
    }

    public OrderState state() {
        return office.latest(id);
    }

    /** The shop's own account of the order as it is now. */
    public Account account() {
        return state().account();
    }

    /** Pays the balance, if there is one, by card. */
    public PracticeOrder pay() {
        return change(order -> new Till(order).payBalance(Transaction.Kind.SALE));
    }

    public PracticeOrder pay(String amount) {
        return pay(amount, Till.CARD);
    }

    /** Pays through a gateway such as {@code gift_card} or {@code manual}. */
    public PracticeOrder pay(String amount, String gateway) {
        return change(order -> new Till(order)
                .add(Transaction.Kind.SALE, Transaction.Status.SUCCESS, gateway, new BigDecimal(amount)));
    }

    /** Pays the balance in cash, which the till rounds to this. */
    public PracticeOrder payInCash(String rounded) {
        return change(order -> new Till(order).payInCash(new BigDecimal(rounded)));
    }

    /** A payment of the balance that fails. */
    public PracticeOrder declineCard() {
        return change(order -> new Till(order)
                .add(
                        Transaction.Kind.SALE,
                        Transaction.Status.FAILURE,
                        Till.CARD,
                        order.state().account().balance()));
    }

    public PracticeOrder authorise() {
        return change(order -> new Till(order).payBalance(Transaction.Kind.AUTHORIZATION));
    }

    public PracticeOrder capture() {
        return change(order -> new Till(order).payBalance(Transaction.Kind.CAPTURE));
    }

    public PracticeOrder capture(String amount) {
        return change(order -> new Till(order)
                .add(Transaction.Kind.CAPTURE, Transaction.Status.SUCCESS, Till.CARD, new BigDecimal(amount)));
    }

    /** Sets the exchange rate of later sales and transactions. Nothing shows until there is one. */
    public PracticeOrder exchangeRate(String rate) {
        office.changeQuietly(id, order -> order.changeRate(new BigDecimal(rate)));
        return this;
    }

    /** Ships all that is left. */
    public PracticeOrder fulfil() {
        return change(
                order -> new Warehouse(order).ship(Pick.UNSHIPPED.all(order, any -> true), PracticeShop.MAIN_LOCATION));
    }

    public PracticeOrder fulfil(String name, int quantity) {
        return fulfil(name, quantity, PracticeShop.MAIN_LOCATION);
    }

    public PracticeOrder fulfil(String name, int quantity, String locationId) {
        return change(order -> new Warehouse(order).ship(Pick.UNSHIPPED.units(order, name, quantity), locationId));
    }

    /** Cancels the latest successful fulfilment. */
    public PracticeOrder cancelFulfilment() {
        return change(order -> new Warehouse(order).cancelLastShipment());
    }

    /** One edit, such as {@code edit(e -> e.remove("MUG", 1).add(item("CAP", 1, "10.00")))}. No money moves. */
    public PracticeOrder edit(Consumer<Edit> edits) {
        return change(order -> {
            var edit = new Edit(order);
            edits.accept(edit);
            edit.commit();
        });
    }

    public PracticeOrder refund(String name, int quantity) {
        return refund(refund -> refund.units(name, quantity));
    }

    public PracticeOrder refund(Consumer<Refunding> contents) {
        return change(order -> refund(order, contents));
    }

    private static void refund(OrderDraft order, Consumer<Refunding> contents) {
        var refund = new Refunding(order);
        contents.accept(refund);
        refund.commit();
    }

    /** Refunds money and no lines, which is a lone untaxed adjustment. */
    public PracticeOrder refundAmount(String amount) {
        return refund(refund -> refund.paying(amount));
    }

    /** Pays out what an edit or a return left owing to the customer, with a lone adjustment in the ledger. */
    public PracticeOrder payOut() {
        return change(order -> payout(order).commit());
    }

    /** Like {@link #payOut}, but adds no sale to the ledger. */
    public PracticeOrder payOutWithoutSale() {
        return change(order -> payout(order).pay(null));
    }

    /** The oldest pending refund succeeds, and the offsetting adjustment joins its agreement. */
    public PracticeOrder completeRefund() {
        return change(order -> new Till(order).completeInSameAgreement());
    }

    public PracticeOrder completeRefundInNewAgreement() {
        return change(order -> new Till(order).completeInNewAgreement());
    }

    /** The oldest pending refund fails, and the adjustment that cancels it stays. */
    public PracticeOrder failRefund() {
        return change(order -> new Till(order).failRefund());
    }

    /** The latest refund that had succeeded fails after all, as when a bank sends the money back. */
    public PracticeOrder reverseRefund() {
        return change(order -> new Till(order).reverseRefund());
    }

    public PracticeOrder openChargeback() {
        return change(order -> order.disputes().add(new Dispute(order.newId(), Dispute.Status.NEEDS_RESPONSE)));
    }

    /** The bank decides the oldest open chargeback for the customer. */
    public PracticeOrder loseChargeback() {
        return change(order -> decideChargeback(order, Dispute.Status.LOST));
    }

    public PracticeOrder winChargeback() {
        return change(order -> decideChargeback(order, Dispute.Status.WON));
    }

    public PracticeReturn openReturn(String name, int quantity) {
        return change(order -> new Warehouse(order).openReturn(Pick.SHIPPED.units(order, name, quantity)))
                .lastReturn();
    }

    /** Opens a return of all that the customer has. */
    public PracticeReturn openReturn() {
        return change(order -> new Warehouse(order).openReturn(Pick.SHIPPED.all(order, any -> true)))
                .lastReturn();
    }

    public PracticeReturn lastReturn() {
        return new PracticeReturn(this, state().returns().size() - 1);
    }

    /** Cancels, reverses all that is left in one refund, and pays back what was paid for it. */
    public PracticeOrder cancel() {
        return change(order -> {
            markCancelled(order);
            refund(order, Refunding::everything);
        });
    }

    /** Cancels and no more: no refund, no agreement, and the same total. */
    public PracticeOrder cancelWithoutRefund() {
        return change(PracticeOrder::markCancelled);
    }

    /** Changes the customer's details, such as {@code contact(c -> c.withNote("Gift").withPoNumber("PO-7"))}. */
    public PracticeOrder contact(UnaryOperator<Contact> newContact) {
        return change(order -> order.changeContact(newContact));
    }

    public PracticeOrder note(String note) {
        return contact(contact -> contact.withNote(note));
    }

    public PracticeOrder email(String email) {
        return contact(contact -> contact.withEmail(email));
    }

    /** An update that changes nothing but {@code updatedAt}, as adding a tag does. */
    public PracticeOrder touch() {
        return change(order -> {});
    }

    /** Deletes the order, so that the API no longer has it. Its account keeps its money and releases its reservation. */
    public void delete() {
        office.delete(id);
    }

    /** A view of this order whose actions send no webhook and leave {@code updatedAt} alone. */
    public PracticeOrder quietly() {
        return new PracticeOrder(office, id, office::changeQuietly);
    }

    /** Until {@link #catchUp}, the API shows the order as it was so many changes ago, or no order if it did not exist then. */
    public PracticeOrder lagReads(int changesAgo) {
        office.store().lag(id, changesAgo);
        return this;
    }

    public PracticeOrder catchUp() {
        office.store().catchUp(id);
        return this;
    }

    public Misbehaviour misbehave() {
        return new Misbehaviour(this, office.store());
    }

    PracticeOrder change(Consumer<OrderDraft> action) {
        changes.accept(id, action);
        return this;
    }

    private static Refunding payout(OrderDraft order) {
        BigDecimal owing = order.state().account().balance().negate();
        if (owing.signum() <= 0) {
            throw new IllegalStateException("Nothing is owed to the customer.");
        }
        return new Refunding(order).paying(owing.toPlainString());
    }

    private static void decideChargeback(OrderDraft order, Dispute.Status outcome) {
        List<Dispute> disputes = order.disputes();
        Dispute open = disputes.stream()
                .filter(dispute -> dispute.status() == Dispute.Status.NEEDS_RESPONSE)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The order has no open chargeback."));
        disputes.set(disputes.indexOf(open), new Dispute(open.id(), outcome));
    }

    private static void markCancelled(OrderDraft order) {
        if (order.state().isCancelled()) {
            throw new IllegalStateException("The order is already cancelled.");
        }
        order.cancelAt(order.now());
        new Till(order).voidAuthorisation();
    }
}
