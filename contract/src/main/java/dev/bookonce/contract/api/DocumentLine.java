package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Figures;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A document's line in a list. A credit note's amounts are negative. */
public record DocumentLine(
        String number,
        DocumentKind kind,
        LocalDate date,
        String orderId,
        String orderName,
        String currency,
        BigDecimal net,
        BigDecimal tax,
        BigDecimal total) {
    public static DocumentLine of(FeedEntry entry) {
        Document document = entry.document();
        Document.Heading heading = document.heading();
        Figures figures = document.figures();
        DocumentKind kind = heading.kind();
        return new DocumentLine(
                heading.number(),
                kind,
                heading.date(),
                entry.order(),
                heading.orderName(),
                figures.currency(),
                kind.signed(figures.net()),
                kind.signed(figures.tax()),
                kind.signed(figures.total()));
    }
}
