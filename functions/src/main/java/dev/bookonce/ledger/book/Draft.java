package dev.bookonce.ledger.book;

import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.entry.Figures;
import dev.bookonce.ledger.entry.Payment;
import dev.bookonce.ledger.entry.StockMove;
import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entry that is missing from the books. Drafts carry no numbers, so any prefix of them can be committed. */
public sealed interface Draft {

    /** @param sales the fingerprints of the sales that it books, those that netted to nothing included */
    record NewDocument(
            DocumentKind kind, Origin origin, Figures figures, Buyer buyer, Details details, Map<String, String> sales)
            implements Draft {}

    /** Where in which order's history a document comes from. */
    record Origin(
            String orderName,
            Instant at,
            LocalDate date,
            @Nullable String refundId) {}

    /** The document of the other kind that cancels one whose buyer was wrong. */
    record Reversal(String number, LocalDate date) implements Draft {}

    /** The document that takes its place. It always comes straight after the reversal. */
    record Replacement(String number, LocalDate date, Buyer buyer) implements Draft {}

    record NewDetails(String number, Details details, List<Details.Field> edited) implements Draft {}

    record NewStock(LocalDate date, List<StockMove> moves) implements Draft {}

    record NewPayment(Payment payment) implements Draft {}
}
