package dev.bookonce.ledger.rule;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.booked.StockSpan;
import dev.bookonce.ledger.booked.TaxPosition;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entry that is missing from the books. Drafts carry no numbers, so the first few can be committed without the rest. */
public sealed interface Draft {

    <R> R match(Cases<R> cases);

    /** Whether this draft must be committed with the one before it, since no later read would draft it again after a crash. */
    default boolean followsAtOnce() {
        return false;
    }

    /** A case for each kind, so that a new kind which is not handled fails the build. */
    interface Cases<R> {
        R issue(NewDocument draft);

        R reverse(Reversal draft);

        R replace(Replacement draft);

        R update(NewDetails draft);

        R move(NewStock draft);

        R pay(NewPayment draft);
    }

    /**
     * @param sales the fingerprints of the sales that the document books, including sales that netted to nothing
     * @param redirectedBy the id of a sale of the edit that moved the order to another place; set on the credit note and the invoice for
     *     that move
     */
    record NewDocument(
            DocumentKind kind,
            Origin origin,
            Figures figures,
            Particulars particulars,
            TaxPosition taxedAs,
            Buyer buyer,
            Details details,
            Map<String, String> sales,
            @Nullable String redirectedBy)
            implements Draft {
        /** Unique among the documents of one order. */
        public String key() {
            return redirectedBy == null
                    ? "sale " + Collections.min(sales.keySet())
                    : "redirection " + redirectedBy + " " + Json.name(kind);
        }

        @Override
        public boolean followsAtOnce() {
            return redirectedBy != null && kind == DocumentKind.INVOICE;
        }

        @Override
        public <R> R match(Cases<R> cases) {
            return cases.issue(this);
        }
    }

    /** The order, and the moment in its history, that a document comes from. */
    record Origin(
            String orderName,
            Instant at,
            LocalDate date,
            @Nullable String refundId) {}

    /** Cancels a document whose buyer or seller was wrong, by a document of the opposite kind. */
    record Reversal(String number, LocalDate date, Particulars particulars) implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.reverse(this);
        }
    }

    /** The document that replaces a reversed one. It always comes straight after the reversal. */
    record Replacement(String number, LocalDate date, Particulars particulars, Buyer buyer) implements Draft {
        @Override
        public boolean followsAtOnce() {
            return true;
        }

        @Override
        public <R> R match(Cases<R> cases) {
            return cases.replace(this);
        }
    }

    record NewDetails(String number, Details details, List<Details.Field> edited) implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.update(this);
        }
    }

    /** @param events null for moves that no event of the order accounts for */
    record NewStock(
            LocalDate date, List<StockMove> moves, @Nullable StockSpan events) implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.move(this);
        }
    }

    record NewPayment(Payment payment) implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.pay(this);
        }
    }
}
