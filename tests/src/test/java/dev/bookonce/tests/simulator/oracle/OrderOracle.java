package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static dev.bookonce.tests.simulator.oracle.Violation.requireOneOf;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.histories.Mishaps;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Judges one order: what happened to it in the shop and what a person chose, beside its entries and its holds. */
final class OrderOracle {
    private static final String REFUND_FAILED = "refund-failed";
    private static final String UNKNOWN_SALE = "unknown-sale";
    private static final String DELETED_UNFINISHED = "deleted-unfinished";

    final OrderTruth facts = new OrderTruth();
    final OrderDocuments documents;
    final OrderStock stock;

    private final String name;
    private final Timeline timeline;
    private final ShopCurrency currency;
    private final Set<String> transactions = new HashSet<>();
    private final Map<String, Choice> choices = new HashMap<>();
    private boolean wasHeldForASale;

    OrderOracle(OrderState placed, Timeline timeline) {
        name = "order " + placed.id();
        this.timeline = timeline;
        currency = new ShopCurrency(placed);
        documents = new OrderDocuments(name, facts, timeline, currency);
        stock = new OrderStock(name, facts, timeline);
    }

    void addPayment(JsonNode payment) {
        String id = payment.path("transactionId").asString();
        String what = "Transaction " + id + " of " + name;
        if (!transactions.add(id)) {
            throw new Violation(Kind.BOOKED_TWICE, what + " is booked twice.");
        }
        Transaction moved = movements(facts.latest())
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Violation(Kind.INVENTED, what + " has moved no money since the cut-over."));
        requireEqual(Kind.INVENTED, what, moved.amount(), Fields.amount(payment, "amount"));
        requireEqual(
                Kind.INVENTED,
                what,
                moved.isPayment() ? "payment" : "refund",
                payment.path("kind").asString());
        requireEqual(Kind.MISDATED, what, timeline.dayOf(moved.at()), Fields.date(payment));
        currency.checkPayment(payment, moved);
    }

    /** A person keeps to what they first made of a hold. */
    Choice choose(String holdKind, Choice ifNew) {
        return choices.computeIfAbsent(holdKind, any -> ifNew);
    }

    void checkHold(JsonNode hold) {
        String reason = hold.path("reason").asString();
        boolean warranted = switch (kindOf(hold)) {
            case REFUND_FAILED -> OrderTruth.failedRefund(facts.latest()).isPresent();
            case UNKNOWN_SALE -> facts.hasUnknownSale();
            case DELETED_UNFINISHED -> facts.isDeleted();
            // Of two states with one updatedAt, a lagging read of the first looks like a sale taken off the second.
            case "sales-altered" -> facts.hasTwoStatesInOneSecond() && reason.contains("vanished");
            // Five faults running can strike one message. At rest the hold must be gone.
            case "failed" -> true;
            default -> false;
        };
        if (!warranted) {
            throw new Violation(Kind.HELD, name + " is held for no cause: " + reason);
        }
        wasHeldForASale |= kindOf(hold).equals(UNKNOWN_SALE);
    }

    /** Whether its documents must fall short of Shopify's sales from now on, once it has been read. */
    boolean lacksASaleForGood() {
        return choices.get(UNKNOWN_SALE) == Choice.LEAVE && !facts.isDeleted();
    }

    /** @param row the order's own, which is missing if BookOnce never heard of it */
    void checkAtRest(JsonNode row) {
        List<Trigger> triggers = possibleTriggers();
        JsonNode standing = row.at("/progress/standing");
        Set<String> holds = new TreeSet<>(
                standing.path("holds").valueStream().map(OrderOracle::kindOf).toList());
        // Where the history leaves a choice, the holds show which it was, and all else must agree with that.
        Trigger trigger = triggers.stream()
                .filter(each -> unsettledHolds(each).equals(holds))
                .findFirst()
                .orElse(triggers.get(0));
        Set<String> wanted = facts.isDeleted()
                ? Set.copyOf(holds.stream().filter(DELETED_UNFINISHED::equals).toList())
                : unsettledHolds(trigger);
        requireEqual(holds.containsAll(wanted) ? Kind.HELD : Kind.HOLD_LOST, "The holds of " + name, wanted, holds);
        requireOneOf(
                Kind.BOOKS_DIFFER,
                "The status of " + name,
                wanted.isEmpty() ? statusesAtRest(row) : Stream.of("held"),
                standing.path("status").asString("unseen"));
        if (facts.isDeleted()) {
            checkStoppedAtSomeState(standing.path("status").asString("unseen"));
            return;
        }
        requireEqual(Kind.BOOKS_DIFFER, "The documents of " + name, wantedSums(trigger), documents.standing());
        requireEqual(Kind.BOOKS_DIFFER, "The transactions of " + name, movementIds(facts.latest()), transactions);
        stock.checkAtRest();
    }

    private Stream<String> statusesAtRest(JsonNode row) {
        boolean untouched = facts.opening().isPresent() && row.path("entries").isEmpty();
        return facts.isDeleted() || untouched ? Stream.of("booked", "skipped", "unseen") : Stream.of("booked");
    }

    /** What became of an order between its last read and its deletion can never be known. */
    private void checkStoppedAtSomeState(String status) {
        Sums found = documents.standing().minus(bookedUnknownSale());
        boolean blank = transactions.isEmpty() && !documents.isInvoiced();
        Predicate<OrderState> fitsTheRest =
                state -> stock.fits(state) && movementIds(state).equals(transactions);
        Predicate<OrderState> fitsTheDocuments = state ->
                !documents.isInvoiced() || List.of(found, documents.standing()).contains(Sums.of(state));
        // Until its deletion is noticed, an order with money and no invoice is on the list of uninvoiced ones.
        Predicate<OrderState> leavesNoMoneyUnseen = state -> documents.isInvoiced()
                || status.equals("booked")
                || facts.opening().isPresent()
                || !keepsMoney(state)
                || fellDueForNothing(state);
        // Unless a person is asked, the documents must be of the same state as the rest.
        boolean fits = status.equals("held")
                ? facts.states().stream().anyMatch(fitsTheRest)
                        && facts.states().stream().anyMatch(fitsTheDocuments)
                : facts.states().stream()
                        .anyMatch(fitsTheRest.and(fitsTheDocuments).and(leavesNoMoneyUnseen));
        if (!blank && !fits) {
            throw new Violation(Kind.BOOKS_DIFFER, name + " is deleted, and its books are of no state that it had.");
        }
    }

    /** It lacks no invoice. What its customer has paid is an open item, as on any order that was lowered. */
    private boolean fellDueForNothing(OrderState state) {
        return state.account().owed().signum() == 0
                && timeline.inForce().anyMatch(terms -> state.account().isDue(terms.invoiceOn()));
    }

    private Set<String> unsettledHolds(Trigger trigger) {
        var holds = new TreeSet<String>();
        if (hasUnfinishedRefund()) {
            holds.add(REFUND_FAILED);
        }
        if (facts.hasUnknownSale() && mustBeInvoiced(trigger) && choiceOf(UNKNOWN_SALE) == Choice.LEAVE) {
            holds.add(UNKNOWN_SALE);
        }
        return holds;
    }

    private boolean hasUnfinishedRefund() {
        return OrderTruth.failedRefund(facts.latest()).isPresent()
                && OrderTruth.repeatedRefund(facts.latest()).isEmpty()
                && choiceOf(REFUND_FAILED) == Choice.LEAVE;
    }

    private Sums wantedSums(Trigger trigger) {
        return mustBeInvoiced(trigger) && !isFirstInvoiceKeptBack(trigger)
                ? Sums.of(facts.latest()).plus(bookedUnknownSale())
                : Sums.NOTHING;
    }

    /** An unknown sale keeps back the whole document that it is on, and comes before a refund's repeat. */
    private boolean isFirstInvoiceKeptBack(Trigger trigger) {
        return !documents.isInvoiced()
                && facts.hasUnknownSale()
                && choiceOf(UNKNOWN_SALE) != Choice.BOOK
                && facts.fellDueByRepeat(trigger).isPresent();
    }

    /**
     * Today's trigger, and any earlier one under which it fell due in time to be read, though a hold has kept its invoice back.
     * Once its invoice has been held for a sale it is known to have been read as due, and it must stay so.
     */
    private List<Trigger> possibleTriggers() {
        Stream<Trigger> kept = Stream.of(Trigger.values())
                .filter(trigger -> facts.fellDue(trigger).stream()
                        .flatMap(due -> timeline.formerSince(due.updatedAt()))
                        .anyMatch(terms -> facts.triggerUnder(terms, timeline.atCutOver()) == trigger));
        List<Trigger> all = Stream.concat(Stream.of(facts.triggerUnder(timeline.current(), timeline.atCutOver())), kept)
                .toList();
        List<Trigger> due = all.stream()
                .filter(trigger -> facts.fellDue(trigger).isPresent())
                .toList();
        return wasHeldForASale && !due.isEmpty() ? due : all;
    }

    /** An invoice stands though the trigger change. One that would net a failed refund waits for that to be settled. */
    private boolean mustBeInvoiced(Trigger trigger) {
        if (documents.isInvoiced() || facts.isDuenessUnknowable(trigger)) {
            return documents.isInvoiced();
        }
        return facts.fellDue(trigger)
                .filter(due -> !hasUnfinishedRefund()
                        || due.refunds().size() < facts.latest().refunds().size())
                .isPresent();
    }

    private Sums bookedUnknownSale() {
        return choiceOf(UNKNOWN_SALE) == Choice.BOOK
                ? new Sums(Mishaps.UNKNOWN_AMOUNT, BigDecimal.ZERO, Map.of())
                : Sums.NOTHING;
    }

    private Choice choiceOf(String holdKind) {
        return choices.getOrDefault(holdKind, Choice.LEAVE);
    }

    /** Since the cut-over. */
    private Stream<Transaction> movements(OrderState state) {
        List<Transaction> opening =
                facts.opening().map(order -> order.account().movements()).orElse(List.of());
        return state.account().movements().stream().filter(each -> !opening.contains(each));
    }

    private Set<String> movementIds(OrderState state) {
        return new TreeSet<>(movements(state).map(Transaction::id).toList());
    }

    static String kindOf(JsonNode hold) {
        return hold.requiredAt("/key/kind").asString().replace('_', '-');
    }

    private static boolean keepsMoney(OrderState state) {
        return state.account().movements().stream()
                        .map(each ->
                                each.isPayment() ? each.amount() : each.amount().negate())
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                        .signum()
                > 0;
    }
}
