package dev.bookonce.cli.books;

import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.PayoutTransaction;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.statements.StatementItem;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What can be exported. */
enum Sheet {
    DOCUMENTS(SheetRows.OfDocument.class),
    LINES(SheetRows.OfLine.class),
    TAXES(SheetRows.OfTax.class),
    PAYMENTS(MoneyRows.OfPayment.class),
    STOCK(SheetRows.OfMove.class),
    TAX_RETURN(MonthReport.ReturnRow.class),
    PAYOUTS(MoneyRows.OfPayoutLine.class),
    PAYOUT_TRANSACTIONS(PayoutTransaction.class),
    STATEMENT_ROWS(MoneyRows.OfStatementRow.class),
    OPEN_ITEMS(OpenItem.class);

    static final String NAMES =
            "documents, lines, taxes, tax-return, payments, payouts, payout-transactions, statement-rows, open-items or stock";

    /** The record type of a row. Its components are the sheet's columns. */
    final Class<? extends Record> row;

    Sheet(Class<? extends Record> row) {
        this.row = row;
    }

    static Optional<Sheet> named(String typed) {
        return Stream.of(values())
                .filter(sheet -> sheet.name().replace('_', '-').equalsIgnoreCase(typed))
                .findFirst();
    }

    Stream<? extends Record> rows(ShopClient shop, Period.Days days) {
        Function<Predicate<EntryType>, Stream<FeedEntry>> entries =
                wanted -> shop.entries(days.from(), days.to(), wanted);
        return switch (this) {
            case TAX_RETURN -> shop.report(days.from(), days.to()).taxReturn().stream();
            case DOCUMENTS -> withDetailsOfToday(entries);
            case LINES -> entries.apply(EntryType::issuesDocument).flatMap(SheetRows.OfLine::each);
            case TAXES -> entries.apply(EntryType::issuesDocument).flatMap(SheetRows.OfTax::each);
            case PAYMENTS -> entries.apply(EntryType.PAYMENT::equals).map(MoneyRows.OfPayment::of);
            case PAYOUTS -> entries.apply(EntryType::isOfAPayout).flatMap(MoneyRows.OfPayoutLine::each);
            case PAYOUT_TRANSACTIONS ->
                shop.at("payout-transactions")
                        .with("from", days.from())
                        .with("to", days.to())
                        .with("limit", 1000)
                        .items(PayoutTransaction.class);
            case STATEMENT_ROWS ->
                shop.at("statement-rows")
                        .with("from", days.from())
                        .with("to", days.to())
                        .with("limit", 1000)
                        .items(StatementItem.class)
                        .map(MoneyRows.OfStatementRow::of);
            case OPEN_ITEMS -> shop.at("open-items").with("to", days.to()).items(OpenItem.class);
            case STOCK -> entries.apply(EntryType.STOCK::equals).flatMap(SheetRows.OfMove::each);
        };
    }

    /**
     * Lists documents with their latest details. An update has its document's date but comes later in the feed, so a
     * first pass collects the updates.
     */
    private static Stream<SheetRows.OfDocument> withDetailsOfToday(
            Function<Predicate<EntryType>, Stream<FeedEntry>> entries) {
        var updated = new HashMap<String, Details>();
        entries.apply(EntryType.DOCUMENT_UPDATED::equals)
                .map(FeedEntry::document)
                .forEach(update -> updated.put(update.heading().number(), update.details()));
        return entries.apply(EntryType::issuesDocument).map(entry -> {
            Document document = entry.document();
            return SheetRows.OfDocument.of(
                    entry.order(),
                    document.with(
                            document.buyer(),
                            updated.getOrDefault(document.heading().number(), document.details())));
        });
    }
}
