package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a move with every line in both currencies, so that Odoo computes nothing and agrees with the feed to the cent.
 *
 * @param matched the orders whose new moves Odoo is to reconcile as it posts them, which saves a call for each
 */
record MoveRecords(Books books, DocumentLines lines, Addressees addressees, Set<String> matched) {
    NewRecord of(Move move) {
        return move.postings() == null ? document(move, move.entry().document()) : entry(move, move.postings());
    }

    /** A journal entry that is no document, with no lines yet. */
    static NewRecord entry(String label, FeedEntry entry, String part, long journal, LocalDate date, String reference) {
        return NewRecord.of(label, "move", entry.id(), part)
                .set("move_type", "entry")
                .link("journal_id", journal)
                .set("date", date)
                .set(Origin.FIELD_OF_ENTRIES, Origin.of(entry, part))
                .set("ref", reference);
    }

    static NewRecord line(String type, String name, long account) {
        return NewRecord.line()
                .set("display_type", type)
                .set("name", name)
                .link("account_id", account)
                .link("tax_ids", Stream.empty());
    }

    static NewRecord inTheCompanysCurrency(Books books, String name, long account, BigDecimal amount) {
        return line("product", name, account)
                .link(
                        "currency_id",
                        books.chart().currency(books.company().currency().code(), amount))
                .set("amount_currency", amount)
                .set("balance", amount);
    }

    /** Odoo takes no line whose two amounts have opposite signs, as a cent of rounding can make them. */
    static void add(NewRecord record, Supplier<NewRecord> line, long currency, BigDecimal amount, BigDecimal worth) {
        boolean opposed = amount.signum() * worth.signum() < 0;
        record.add(
                "line_ids",
                line.get()
                        .link("currency_id", currency)
                        .set("amount_currency", amount)
                        .set("balance", opposed ? BigDecimal.ZERO : worth));
        if (opposed) {
            add(
                    record,
                    () -> line.get().set("price_unit", 0).link("product_id", Stream.empty()),
                    currency,
                    BigDecimal.ZERO,
                    worth);
        }
    }

    /** Odoo prints the source and the reference, and an e-invoice gives the reference as the buyer's own. */
    private NewRecord document(Move move, Document document) {
        Document.Heading heading = document.heading();
        Figures figures = document.figures();
        DocumentKind kind = heading.kind();
        books.company().requireCurrency(figures.shopCurrency());
        LocalDate due = requireNonNullElse(document.particulars().dueDate(), heading.date());
        String buyersReference = document.details().reference();
        BigDecimal rate = figures.exchangeRate();
        String corrects = heading.corrects() == null ? null : String.join(" ", heading.corrects());
        long currency = books.chart().currency(figures.currency(), figures.total());
        String label = (kind == DocumentKind.INVOICE ? "Invoice " : "Credit note ") + heading.number() + " of "
                + figures.currency() + " " + figures.total().toPlainString() + " to "
                + addressees.orders().customerOf(move.entry()).name();
        NewRecord record = NewRecord.of(label, "move", move.entry().id(), move.part())
                .link("journal_id", books.journals().sales())
                .set("date", books.company().openDayForSales(heading.date()))
                .set(Origin.FIELD_OF_DOCUMENTS, move.origin())
                .set("invoice_origin", source(document))
                .set("ref", Words.joined(", ", requireNonNullElse(buyersReference, heading.orderName()), corrects))
                .set("name", heading.number())
                .set("move_type", kind == DocumentKind.INVOICE ? "out_invoice" : "out_refund")
                .link("partner_id", addressees.of(move.entry()).orElseThrow().address())
                .set("invoice_date", heading.date())
                .set("invoice_date_due", due)
                .set("delivery_date", document.particulars().suppliedOn())
                .link("currency_id", currency)
                .set(
                        "invoice_currency_rate",
                        rate.signum() > 0 ? BigDecimal.ONE.divide(rate, MathContext.DECIMAL64) : BigDecimal.ONE)
                .link("invoice_payment_term_id", Stream.empty())
                .link("fiscal_position_id", lines.fiscalPosition(document).stream());
        lines.addTo(record, document);
        Supplier<NewRecord> receivable =
                () -> line("payment_term", heading.number(), books.chart().account(Account.RECEIVABLE))
                        .set("date_maturity", due)
                        .set("matching_number", matchingNumber(move));
        add(record, receivable, currency, kind.signed(figures.total()), kind.signed(figures.shopTotal()));
        return record;
    }

    /** The order's name, unless that is the reference already, and the shop's own number. Odoo's search looks here too. */
    private static @Nullable String source(Document document) {
        String order = document.details().reference() == null
                ? null
                : document.heading().orderName();
        String shopNumber = document.particulars().shopNumber();
        return shopNumber == null ? order : Words.joined(", ", order, "No. " + shopNumber + " in the shop");
    }

    /** Only the receivable is kept in the customer's currency, so that it can be reconciled in that. */
    private NewRecord entry(Move move, JournalEntry postings) {
        books.company().requireCurrency(postings.currency());
        Payment payment =
                move.entry().type() == EntryType.PAYMENT ? move.entry().payment() : null;
        Long customer =
                addressees.of(move.entry()).map(Partners.Partner::customer).orElse(null);
        String label = postings.description() + ": "
                + postings.postings().stream()
                        .map(posting ->
                                posting.account() + " " + posting.amount().toPlainString())
                        .collect(joining(", "));
        // A lock can move a statement's entry to a later day, and ClearingAccount needs its own.
        String reference = move.entry().type() == EntryType.STATEMENT
                ? postings.description() + ", " + postings.happenedOn()
                : Words.joined(", ", postings.description(), payment == null ? null : payment.reference());
        LocalDate day = books.company().openDay(postings.date());
        NewRecord record =
                entry(label, move.entry(), move.part(), books.journals().payments(), day, reference);
        for (JournalEntry.Posting posting : postings.postings()) {
            Supplier<NewRecord> line = () -> line(
                            "product",
                            Words.joined(", ", postings.description(), posting.memo()),
                            books.chart().account(posting.ownAccount()))
                    .link("partner_id", customer);
            if (payment != null && posting.ownAccount().equals(Account.RECEIVABLE)) {
                add(
                        record,
                        () -> line.get().set("matching_number", matchingNumber(move)),
                        books.chart().currency(payment.currency(), payment.amount()),
                        payment.kind().signed(payment.amount()).negate(),
                        posting.amount());
            } else {
                add(
                        record,
                        line,
                        books.chart().currency(postings.currency(), posting.amount()),
                        posting.amount(),
                        posting.amount());
            }
        }
        return record;
    }

    /** Only payments and invoices are matched at posting. Odoo would show an invoice matched with a credit note as reversed. */
    private @Nullable String matchingNumber(Move move) {
        FeedEntry entry = move.entry();
        boolean back = entry.type() == EntryType.CREDIT_NOTE
                || (entry.type() == EntryType.PAYMENT && entry.payment().kind() == Payment.Kind.REFUND);
        return !back && matched.contains(entry.order()) ? "I" + Origin.markOf(entry.shop()) + entry.order() : null;
    }
}
