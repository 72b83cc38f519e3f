package dev.bookonce.ledger.booked;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an order has booked, by its business keys. It never expires.
 *
 * @param sales the fingerprint of each booked sale, by id
 * @param buyer who the order's documents are made out to, fixed by the first of them
 * @param stockEntries how many stock entries there have been. The count is their key, since the same stock position can recur
 */
@RecordBuilder
public record BookedSoFar(
        Basis basis,
        Map<String, String> sales,
        List<String> transactions,
        List<StockMove> stock,
        int stockEntries,
        List<Issued> documents,
        @Nullable Buyer buyer,
        List<Settlement> settlements,
        Erasure erasure,
        @JsonProperty("carried") Positions positions)
        implements BookedSoFarBuilder.With {
    public static final BookedSoFar NOTHING = new BookedSoFar(
            Basis.NONE, Map.of(), List.of(), List.of(), 0, List.of(), null, List.of(), Erasure.NONE, Positions.NOTHING);

    public boolean isBlank() {
        return documents.isEmpty() && transactions.isEmpty() && stockEntries == 0;
    }

    /** Invoices less credit notes. */
    public BigDecimal total() {
        return effect().total();
    }

    public Effect effect() {
        return documents.stream().map(Issued::effect).reduce(Effect.NONE, Effect::plus);
    }

    public boolean has(Sale sale) {
        return sales.containsKey(sale.id());
    }

    /** Ignores a settlement that credits an amount: the credit removed its hold's cause, so the same hold again is a new problem. */
    public Optional<HoldAction> decisionOn(HoldKey key) {
        return settlements.stream()
                .filter(settlement -> settlement.hold().hasTheCauseOf(key) && settlement.credit() == null)
                .map(Settlement::action)
                .findFirst();
    }

    public boolean isDismissed(HoldKey key) {
        return decisionOn(key).equals(Optional.of(HoldAction.DISMISS));
    }

    public Optional<Issued> document(String number) {
        return documents.stream()
                .filter(issued -> issued.number().equals(number))
                .findFirst();
    }

    /** The latest settlement of the hold that a person knows by that key. */
    public Optional<Settlement> settlement(String key) {
        return settlements.stream()
                .filter(settlement -> settlement.hold().text().equals(key))
                .reduce((earlier, later) -> later);
    }

    public BookedSoFar settled(List<Settlement> more) {
        return withSettlements(Lists.joined(settlements, more));
    }

    public BookedSoFar erased(Erasure asked) {
        Erasure extent = erasure == Erasure.DETAILS_AND_BUYER ? erasure : asked;
        var blanked = documents.stream()
                .map(issued -> issued.showing(Details.NONE, List.of()))
                .toList();
        Buyer kept = buyer == null ? null : extent.leaves(buyer);
        return withBasis(basis.withoutBuyer())
                .withDocuments(blanked)
                .withBuyer(kept)
                .withErasure(extent);
    }

    /** Whether a sale or a payment has been booked that this state of the order lacks. */
    public boolean isAheadOf(OrderSnapshot order) {
        Stream<String> moved = order.movements().stream().map(Transaction::id);
        Set<String> shown =
                Stream.concat(moved, order.sales().stream().map(Sale::id)).collect(toSet());
        return !Stream.concat(transactions.stream(), sales.keySet().stream())
                .allMatch(id -> shown.contains(id) || Settlement.madeSale(id));
    }
}
