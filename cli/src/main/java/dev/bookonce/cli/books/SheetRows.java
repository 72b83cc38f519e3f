package dev.bookonce.cli.books;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.StockMoves;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the exports. Credit notes and refunds are negative, so that a column adds up. */
final class SheetRows {
    private SheetRows() {}

    /** The columns that every sheet of documents starts with. */
    record Start(String number, DocumentKind kind, LocalDate date, String orderId, String orderName, String currency) {
        static Start of(String orderId, Document document) {
            Document.Heading heading = document.heading();
            return new Start(
                    heading.number(),
                    heading.kind(),
                    heading.date(),
                    orderId,
                    heading.orderName(),
                    document.figures().currency());
        }
    }

    record OfDocument(
            @JsonUnwrapped Start start,
            BigDecimal net,
            BigDecimal tax,
            BigDecimal total,
            String shopCurrency,
            BigDecimal shopTax,
            BigDecimal shopTotal,
            BigDecimal exchangeRate,
            @Nullable String corrects,
            @Nullable String replaces,
            @Nullable String buyer,
            @Nullable String company,
            @Nullable String taxId,
            @Nullable String country,
            @Nullable String email,
            @Nullable String reference,
            @Nullable String note) {

        static OfDocument of(String orderId, Document document) {
            DocumentKind kind = document.heading().kind();
            List<String> corrects = document.heading().corrects();
            Figures figures = document.figures();
            Buyer buyer = document.buyer();
            Details details = document.details();
            return new OfDocument(
                    Start.of(orderId, document),
                    kind.signed(figures.net()),
                    kind.signed(figures.tax()),
                    kind.signed(figures.total()),
                    figures.shopCurrency(),
                    kind.signed(figures.shopTax()),
                    kind.signed(figures.shopTotal()),
                    figures.exchangeRate(),
                    corrects == null || corrects.isEmpty() ? null : String.join(" ", corrects),
                    document.heading().replaces(),
                    buyer.name(),
                    buyer.company(),
                    buyer.taxId(),
                    buyer.country(),
                    details.email(),
                    details.reference(),
                    details.note());
        }
    }

    record OfLine(
            @JsonUnwrapped Start start,
            LineKind lineKind,
            @Nullable String sku,
            String title,
            int quantity,
            BigDecimal net,
            BigDecimal tax,
            BigDecimal total) {
        static Stream<OfLine> each(FeedEntry entry) {
            Document document = entry.document();
            var start = Start.of(entry.orderId(), document);
            return document.figures().lines().stream()
                    .map(line -> start.kind() == DocumentKind.INVOICE ? line : line.negated())
                    .map(line -> new OfLine(
                            start,
                            line.kind(),
                            line.sku(),
                            line.title(),
                            line.quantity(),
                            line.net(),
                            line.tax(),
                            line.total()));
        }
    }

    record OfTax(
            @JsonUnwrapped Start start,
            @Nullable String country,
            String title,
            @Nullable BigDecimal rate,
            BigDecimal net,
            BigDecimal tax) {
        static Stream<OfTax> each(FeedEntry entry) {
            Document document = entry.document();
            var start = Start.of(entry.orderId(), document);
            return document.figures().taxesAndUntaxed().stream()
                    .map(tax -> new OfTax(
                            start,
                            document.buyer().country(),
                            tax.title(),
                            tax.rate(),
                            start.kind().signed(tax.net()),
                            start.kind().signed(tax.amount())));
        }
    }

    record OfPayment(
            LocalDate date,
            String orderId,
            String transactionId,
            Payment.Kind kind,
            @Nullable String gateway,
            String currency,
            BigDecimal amount,
            String shopCurrency,
            BigDecimal shopAmount,
            BigDecimal fxDifference) {
        static OfPayment of(FeedEntry entry) {
            Payment payment = entry.payment();
            Payment.Kind kind = payment.kind();
            return new OfPayment(
                    payment.date(),
                    entry.orderId(),
                    payment.transactionId(),
                    kind,
                    payment.gateway(),
                    payment.currency(),
                    kind.signed(payment.amount()),
                    payment.shopCurrency(),
                    kind.signed(payment.shopAmount()),
                    payment.fxDifference());
        }
    }

    record OfMove(
            LocalDate date,
            String orderId,
            @Nullable String sku,
            @Nullable String variantId,
            @Nullable String locationId,
            int reserved,
            int onHand) {
        static Stream<OfMove> each(FeedEntry entry) {
            StockMoves moved = entry.stock();
            return moved.moves().stream()
                    .map(move -> new OfMove(
                            moved.date(),
                            entry.orderId(),
                            move.sku(),
                            move.variantId(),
                            move.locationId(),
                            move.reserved(),
                            move.onHand()));
        }
    }
}
