package dev.bookonce.ledger.book;

import dev.bookonce.ledger.entry.StockMove;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an order has booked, by its business keys. It never expires.
 *
 * @param sales the fingerprint of each booked sale, by id
 * @param buyer who the order's documents are made out to, fixed by the first of them
 * @param stockEntries how many stock entries there have been; a position can come round again, so it is no key
 */
public record Booked(
        Basis basis,
        Map<String, String> sales,
        List<String> transactions,
        List<StockMove> stock,
        int stockEntries,
        List<Issued> documents,
        @Nullable Buyer buyer,
        List<Settlement> settlements,
        Erasure erasure) {

    public static final Booked NOTHING =
            new Booked(Basis.NONE, Map.of(), List.of(), List.of(), 0, List.of(), null, List.of(), Erasure.NONE);

    public boolean isBlank() {
        return documents.isEmpty() && transactions.isEmpty() && stockEntries == 0;
    }

    /** Invoices less credit notes. */
    public BigDecimal total() {
        return Amounts.sum(documents, issued -> issued.effect().total());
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

    public Booked settled(List<Settlement> more) {
        var all = Stream.concat(settlements.stream(), more.stream()).toList();
        return new Booked(basis, sales, transactions, stock, stockEntries, documents, buyer, all, erasure);
    }

    public Booked erased(Erasure asked) {
        Erasure extent = erasure == Erasure.DETAILS_AND_BUYER ? erasure : asked;
        var blanked = documents.stream()
                .map(issued -> issued.showing(Details.NONE, List.of()))
                .toList();
        Buyer kept = buyer == null ? null : extent.leaves(buyer);
        return new Booked(
                basis.withoutBuyer(), sales, transactions, stock, stockEntries, blanked, kept, settlements, extent);
    }
}
