package dev.bookonce.ledger.rule;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.ledger.booked.StockSpan;
import dev.bookonce.ledger.booked.TaxPosition;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entry that is missing from the books. Drafts carry no numbers, so any prefix of them can be committed. */
public sealed interface Draft {

    <R> R match(Cases<R> cases);

    /** A case for each kind, so that a new kind which is not handled fails the build. */
    interface Cases<R> {
        R issue(NewDocument draft);

        R reverse(Reversal draft);

        R replace(Replacement draft);

        R update(NewDetails draft);

        R move(NewStock draft);

        R pay(NewPayment draft);
    }

    /** @param sales the fingerprints of the sales that it books, those that netted to nothing included */
    record NewDocument(
            DocumentKind kind,
            Origin origin,
            Figures figures,
            Particulars particulars,
            TaxPosition taxedAs,
            Buyer buyer,
            Details details,
            Map<String, String> sales)
            implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.issue(this);
        }
    }

    /** Where in which order's history a document comes from. */
    record Origin(
            String orderName,
            Instant at,
            LocalDate date,
            @Nullable String refundId) {}

    /** The document of the other kind that cancels one whose buyer was wrong. */
    record Reversal(String number, LocalDate date, Particulars particulars) implements Draft {
        @Override
        public <R> R match(Cases<R> cases) {
            return cases.reverse(this);
        }
    }

    /** The document that takes its place. It always comes straight after the reversal. */
    record Replacement(String number, LocalDate date, Particulars particulars, Buyer buyer) implements Draft {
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
