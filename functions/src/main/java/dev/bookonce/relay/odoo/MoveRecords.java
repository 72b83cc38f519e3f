package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import dev.bookonce.journal.LinePart;
import dev.bookonce.journal.NetByAccount;
import dev.bookonce.journal.Target;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes out a move with every line and both its amounts, so that Odoo has nothing to work out and ends up at our cent.
 *
 * @param matched the orders whose new moves Odoo is to reconcile as it posts them, which saves a call for each
 */
record MoveRecords(
        Company company,
        Chart chart,
        Taxes taxes,
        Products products,
        Partners partners,
        Orders orders,
        Set<String> matched) {

    NewRecord of(Move move) {
        return move.postings() == null ? document(move, move.entry().document()) : entry(move, move.postings());
    }

    private NewRecord document(Move move, Document document) {
        Document.Heading heading = document.heading();
        Figures figures = document.figures();
        DocumentKind kind = heading.kind();
        company.requireCurrency(figures.shopCurrency());
        Customer customer = orders.customerOf(move.entry());
        Partners.Partner partner = partners.of(customer);
        LocalDate due = requireNonNullElse(document.particulars().dueDate(), heading.date());
        String label = (kind == DocumentKind.INVOICE ? "Invoice " : "Credit note ") + heading.number() + " of "
                + figures.currency() + " " + figures.total().toPlainString() + " to " + customer.name();
        NewRecord record = start(
                        move,
                        label,
                        chart.salesJournal(),
                        company.openDayForSales(heading.date()),
                        Words.joined(
                                ", ",
                                heading.orderName(),
                                document.details().reference(),
                                heading.corrects() == null ? null : String.join(" ", heading.corrects())))
                .set("name", heading.number())
                .set("move_type", kind == DocumentKind.INVOICE ? "out_invoice" : "out_refund")
                .link("partner_id", partner.address())
                .set("invoice_date", heading.date())
                .set("invoice_date_due", due)
                .set("delivery_date", document.particulars().suppliedOn())
                .link("currency_id", chart.currency(figures.currency(), figures.total()))
                .set(
                        "invoice_currency_rate",
                        figures.exchangeRate().signum() > 0
                                ? BigDecimal.ONE.divide(figures.exchangeRate(), MathContext.DECIMAL64)
                                : BigDecimal.ONE)
                .link("invoice_payment_term_id", Stream.empty())
                .link("fiscal_position_id", Stream.empty());
        addSales(record, document);
        figures.breakdown().stream().filter(TaxTotal::isTax).forEach(row -> addTax(record, document, row));
        add(
                record,
                () -> line("payment_term", heading.number(), chart.account(Account.RECEIVABLE))
                        .set("date_maturity", due)
                        .set("matching_number", matchingNumber(move)),
                figures.currency(),
                kind.signed(figures.total()),
                kind.signed(figures.shopTotal()));
        return record;
    }

    /** Each account gets what the journal gives it: its largest line takes what converting line by line leaves over. */
    private void addSales(NewRecord record, Document document) {
        Figures figures = document.figures();
        List<LinePart> parts = figures.lines().stream()
                .flatMap(line -> partsOf(line, document))
                .toList();
        Map<Target, BigDecimal> left = NetByAccount.of(document);
        var largest = new HashMap<Target, LinePart>();
        for (LinePart part : parts) {
            left.merge(part.target(), figures.converted(part.net()).negate(), BigDecimal::add);
            largest.merge(
                    part.target(),
                    part,
                    BinaryOperator.maxBy(Comparator.comparing(each -> each.net().abs())));
        }
        for (LinePart part : parts) {
            BigDecimal over = part.equals(largest.get(part.target()))
                    ? requireNonNullElse(left.remove(part.target()), BigDecimal.ZERO)
                    : BigDecimal.ZERO;
            addCredit(
                    record,
                    () -> sale(document, part),
                    document,
                    part.net(),
                    figures.converted(part.net()).add(over));
        }
        left.forEach((target, rest) -> {
            if (rest.signum() != 0) {
                addCredit(
                        record,
                        () -> line("product", "Rounding", chart.account(target)).set("quantity", 1),
                        document,
                        BigDecimal.ZERO,
                        rest);
            }
        });
    }

    /** A gift card is owed at its face value. */
    private static Stream<LinePart> partsOf(Line line, Document document) {
        return line.faceValue() == null
                ? LinePart.of(line, document)
                : Stream.of(
                        new LinePart(line, Target.of(Account.GIFT_CARDS), line.faceValue(), line.breakdown()),
                        new LinePart(
                                line,
                                Target.of(Account.PROMOTIONS),
                                line.promotion().negate(),
                                line.breakdown()));
    }

    /** A line's units are counted on one of its parts alone. */
    private static int units(LinePart part) {
        List<TaxTotal> rows = part.line().breakdown();
        boolean first = part.rows().equals(rows) || part.rows().get(0).equals(rows.get(0));
        return first && !part.target().account().equals(Account.PROMOTIONS)
                ? part.line().pricedUnits()
                : 1;
    }

    private NewRecord sale(Document document, LinePart part) {
        List<Taxes.Tax> borne = part.rows().stream()
                .flatMap(row -> taxes.of(document, row).stream())
                .distinct()
                .toList();
        BigDecimal gross = part.net()
                .multiply(borne.stream()
                        .map(tax -> tax.percent().movePointLeft(2))
                        .reduce(BigDecimal.ONE, BigDecimal::add));
        return line("product", part.line().title(), chart.account(part.target()))
                .link("product_id", Products.codeOf(part.line()).map(products::id).stream())
                .set("quantity", units(part))
                .set("price_unit", gross.divide(BigDecimal.valueOf(units(part)), MathContext.DECIMAL64))
                .link("tax_ids", borne.stream().map(Taxes.Tax::id))
                .link("tax_tag_ids", borne.stream().flatMap(tax -> tax.baseTags().stream()));
    }

    private void addTax(NewRecord record, Document document, TaxTotal row) {
        if (row.amount().signum() != 0 || row.amountInShopCurrency().signum() != 0) {
            Optional<Taxes.Tax> tax = taxes.of(document, row);
            Account ours = Journal.accountOf(document, row);
            long account = tax.map(Taxes.Tax::account)
                    .filter(id -> id > 0 && !chart.isMapped(ours))
                    .orElseGet(() -> chart.account(ours));
            addCredit(
                    record,
                    () -> line("tax", tax.map(Taxes.Tax::name).orElse(row.title()), account)
                            .link("tax_repartition_line_id", tax.map(Taxes.Tax::repartition).stream())
                            .link("tax_tag_ids", tax.stream().flatMap(each -> each.tags().stream()))
                            .set(
                                    "tax_base_amount",
                                    document.heading()
                                            .kind()
                                            .signed(row.netInShopCurrency())
                                            .negate()),
                    document,
                    row.amount(),
                    row.amountInShopCurrency());
        }
    }

    /** Only the receivable is kept in the customer's currency, so that it can be reconciled in that. */
    private NewRecord entry(Move move, JournalEntry postings) {
        company.requireCurrency(postings.currency());
        Payment payment =
                move.entry().type() == EntryType.PAYMENT ? move.entry().payment() : null;
        Long customer = payment == null
                ? null
                : partners.of(orders.customerOf(move.entry())).customer();
        String label = postings.description() + ": "
                + postings.postings().stream()
                        .map(posting ->
                                posting.account() + " " + posting.amount().toPlainString())
                        .collect(joining(", "));
        NewRecord record = start(
                        move,
                        label,
                        chart.paymentsJournal(),
                        company.openDay(postings.date()),
                        Words.joined(", ", postings.description(), payment == null ? null : payment.reference()))
                .set("move_type", "entry");
        for (JournalEntry.Posting posting : postings.postings()) {
            Supplier<NewRecord> line = () -> line(
                            "product",
                            Words.joined(", ", postings.description(), posting.memo()),
                            chart.account(posting.ownAccount()))
                    .link("partner_id", customer);
            if (payment != null && posting.ownAccount().equals(Account.RECEIVABLE)) {
                add(
                        record,
                        () -> line.get().set("matching_number", matchingNumber(move)),
                        payment.currency(),
                        payment.kind().signed(payment.amount()).negate(),
                        posting.amount());
            } else {
                add(record, line, postings.currency(), posting.amount(), posting.amount());
            }
        }
        return record;
    }

    /** Payments meet their invoices first. Odoo would call an invoice that met a credit note reversed. */
    private @Nullable String matchingNumber(Move move) {
        FeedEntry entry = move.entry();
        boolean back = entry.type() == EntryType.CREDIT_NOTE
                || (entry.type() == EntryType.PAYMENT && entry.payment().kind() == Payment.Kind.REFUND);
        return !back && matched.contains(entry.order()) ? "I" + Origin.markOf(entry.shop()) + entry.order() : null;
    }

    private static NewRecord start(Move move, String label, long journal, LocalDate date, String reference) {
        return NewRecord.of(label, "move", move.entry().id(), move.part())
                .link("journal_id", journal)
                .set("date", date)
                .set("invoice_origin", move.origin())
                .set("ref", reference);
    }

    private static NewRecord line(String type, String name, long account) {
        return NewRecord.line()
                .set("display_type", type)
                .set("name", name)
                .link("account_id", account)
                .link("tax_ids", Stream.empty());
    }

    /** @param amount like {@code worth}, as the document states it */
    private void addCredit(
            NewRecord record, Supplier<NewRecord> line, Document document, BigDecimal amount, BigDecimal worth) {
        DocumentKind kind = document.heading().kind();
        add(
                record,
                line,
                document.figures().currency(),
                kind.signed(amount).negate(),
                kind.signed(worth).negate());
    }

    /** Odoo takes no line whose two amounts have opposite signs, as a cent of rounding can make them. */
    private void add(NewRecord record, Supplier<NewRecord> line, String currency, BigDecimal amount, BigDecimal worth) {
        boolean opposed = amount.signum() * worth.signum() < 0;
        record.add(
                "line_ids",
                line.get()
                        .link("currency_id", chart.currency(currency, amount))
                        .set("amount_currency", amount)
                        .set("balance", opposed ? BigDecimal.ZERO : worth));
        if (opposed) {
            add(record, () -> line.get().set("price_unit", 0), currency, BigDecimal.ZERO, worth);
        }
    }
}
