package dev.bookonce.practice.state;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The next version of an order, while an action works on it. An action that fails leaves nothing behind. */
public final class OrderDraft {
    private final OrderState.Origin origin;
    private final Instant now;
    private final Supplier<String> ids;
    private final List<Line> lines;
    private final List<Agreement> agreements;
    private final List<Transaction> transactions;
    private final List<Fulfillment> fulfillments;
    private final List<Refund> refunds;
    private final List<Return> returns;
    private final List<Dispute> disputes;
    private Contact contact;
    private Instant updatedAt;
    private @Nullable Instant cancelledAt;
    private BigDecimal rate;
    private @Nullable BigDecimal statedTotal;
    private Set<Trigger> due;

    public OrderDraft(OrderState from, Instant now, Supplier<String> ids) {
        this.origin = from.origin();
        this.now = now;
        this.ids = ids;
        lines = new ArrayList<>(from.lines());
        agreements = new ArrayList<>(from.agreements());
        transactions = new ArrayList<>(from.transactions());
        fulfillments = new ArrayList<>(from.fulfillments());
        refunds = new ArrayList<>(from.refunds());
        returns = new ArrayList<>(from.returns());
        disputes = new ArrayList<>(from.disputes());
        contact = from.contact();
        updatedAt = from.updatedAt();
        cancelledAt = from.standing().cancelledAt();
        rate = from.standing().rate();
        statedTotal = from.standing().statedTotal();
        due = from.standing().due();
    }

    public OrderState state() {
        return new OrderState(
                origin,
                contact,
                new OrderState.Standing(updatedAt, cancelledAt, rate, statedTotal, due),
                List.copyOf(lines),
                List.copyOf(agreements),
                List.copyOf(transactions),
                List.copyOf(fulfillments),
                List.copyOf(refunds),
                List.copyOf(returns),
                List.copyOf(disputes));
    }

    public Instant now() {
        return now;
    }

    public String newId() {
        return ids.get();
    }

    public Pricing pricing() {
        return origin.pricing();
    }

    public BigDecimal rate() {
        return rate;
    }

    public List<Line> lines() {
        return lines;
    }

    public List<Agreement> agreements() {
        return agreements;
    }

    public List<Transaction> transactions() {
        return transactions;
    }

    public List<Fulfillment> fulfillments() {
        return fulfillments;
    }

    public List<Refund> refunds() {
        return refunds;
    }

    public List<Return> returns() {
        return returns;
    }

    public List<Dispute> disputes() {
        return disputes;
    }

    public void changeContact(UnaryOperator<Contact> change) {
        contact = change.apply(contact);
    }

    public void changeRate(BigDecimal newRate) {
        rate = newRate;
    }

    public void stateTotal(@Nullable BigDecimal total) {
        statedTotal = total;
    }

    public void cancelAt(Instant at) {
        cancelledAt = at;
    }

    /** Moves {@code updatedAt} to now, unless a file has already put it later. */
    public void touch() {
        if (now.isAfter(updatedAt)) {
            updatedAt = now;
        }
    }

    public void count(int line, UnaryOperator<Line.Counts> change) {
        lines.set(line, lines.get(line).with(change.apply(lines.get(line).counts())));
    }

    public void agree(Agreement.Reason reason, @Nullable String subjectId, List<Sale> sales) {
        agreements.add(new Agreement(newId(), reason, now, subjectId, sales));
    }

    /** Records each trigger that the order has now reached. It stays reached, whatever happens to the order later. */
    public void noteWhatFellDue() {
        if (cancelledAt != null || due.size() == Trigger.values().length) {
            return;
        }
        OrderState state = state();
        Set<Trigger> reached = EnumSet.copyOf(due);
        if (state.account().received().compareTo(state.account().owed()) >= 0) {
            reached.add(Trigger.PAID);
        }
        boolean shippable = state.goods().findAny().isPresent();
        boolean sellsProducts = lines.stream().anyMatch(line -> line.product().kind() == Product.Kind.PRODUCT);
        if ((sellsProducts && Statuses.isFulfilled(state)) || (!shippable && reached.contains(Trigger.PAID))) {
            reached.add(Trigger.FULFILLED);
        }
        if (reached.contains(Trigger.PAID) || reached.contains(Trigger.FULFILLED)) {
            reached.add(Trigger.PAID_OR_FULFILLED);
        }
        due = Collections.unmodifiableSet(reached);
    }
}
