package dev.bookonce.journal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.support.Words;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What each feed entry posts, in the shop's currency. */
public record Journal(AccountNames names) {
    /** None for an entry that moves no money, and for a payout one for each day that it bears on. */
    public List<JournalEntry> of(FeedEntry entry) {
        Stream<JournalEntry> posted = switch (entry.type()) {
            case INVOICE, CREDIT_NOTE -> Stream.of(issued(entry, entry.document()));
            case PAYMENT -> Stream.of(paid(entry, entry.payment()));
            case PAYOUT, PAYOUT_REVERSED -> paidOut(entry, entry.payout());
            case DOCUMENT_UPDATED, STOCK, PERIOD_CLOSED, PERIOD_REOPENED -> Stream.empty();
        };
        return posted.filter(each -> !each.postings().isEmpty()).toList();
    }

    public static Account accountOf(Document document, TaxTotal tax) {
        return tax.remittedBy() == RemittedBy.CHANNEL
                ? Account.CHANNEL_TAX
                : Account.ofTax(document.placeOfSupply(), tax.rate());
    }

    public static Account bankOf(Payout payout) {
        return payout.account() == null ? Account.BANK : new Account(payout.account());
    }

    private JournalEntry issued(FeedEntry entry, Document document) {
        Document.Heading heading = document.heading();
        DocumentKind kind = heading.kind();
        var postings = new Postings();
        NetByAccount.of(document.figures())
                .forEach((account, net) -> postings.post(Account.RECEIVABLE, account, kind.signed(net)));
        document.figures().breakdown().stream()
                .filter(TaxTotal::isTax)
                .forEach(tax -> postings.post(
                        Account.RECEIVABLE, accountOf(document, tax), kind.signed(tax.amountInShopCurrency())));
        String what = (kind == DocumentKind.INVOICE ? "Invoice " : "Credit note ") + heading.number() + ", order "
                + heading.orderName();
        return new JournalEntry(
                Long.toString(entry.seq()),
                heading.date(),
                requireNonNull(heading.happenedOn()),
                heading.number(),
                what,
                entry.orderId(),
                document.figures().shopCurrency(),
                postings.named(names));
    }

    private JournalEntry paid(FeedEntry entry, Payment payment) {
        Account money = Account.of(payment);
        Postings postings = new Postings()
                .post(money, Account.RECEIVABLE, payment.settles())
                .post(money, Account.EXCHANGE, payment.fxDifference())
                .post(
                        money,
                        Account.ROUNDING,
                        payment.moved().subtract(payment.kind().signed(payment.shopAmount())));
        String what = (payment.kind() == Payment.Kind.PAYMENT ? "Payment " : "Refund ") + payment.transactionId()
                + ", order " + requireNonNullElse(payment.orderName(), entry.order());
        return new JournalEntry(
                Long.toString(entry.seq()),
                payment.date(),
                requireNonNull(payment.happenedOn()),
                payment.transactionId(),
                what,
                entry.orderId(),
                payment.shopCurrency(),
                postings.named(names));
    }

    /** Fees and the like leave the clearing account on their own days, and the rest on the payout's. */
    private Stream<JournalEntry> paidOut(FeedEntry entry, Payout payout) {
        var days = new TreeMap<LocalDate, Postings>(Comparator.reverseOrder());
        var happened = new HashMap<>(Map.of(payout.date(), payout.happenedOn()));
        Postings onItsDay = days.computeIfAbsent(payout.date(), day -> new Postings());
        for (Payout.Line line : payout.lines()) {
            Account clearing = Account.ofGateway(line.gateway());
            onItsDay.post(bankOf(payout), clearing, line.shopAmount());
            days.computeIfAbsent(line.date(), day -> new Postings())
                    .post(clearing, accountOf(line), line.adjustment(), line.name());
            happened.putIfAbsent(line.date(), line.happenedOn());
        }
        String name = (entry.type() == EntryType.PAYOUT && !payout.hadFailed() ? "Payout " : "Failed payout ")
                + payout.payoutId();
        return days.entrySet().stream().map(day -> {
            int earlier = days.headMap(day.getKey()).size();
            return new JournalEntry(
                    entry.seq() + (earlier == 0 ? "" : "-" + earlier),
                    day.getKey(),
                    requireNonNull(happened.get(day.getKey())),
                    payout.payoutId(),
                    earlier == 0 ? Words.joined(", ", name, payout.reference()) : name + ", deductions",
                    null,
                    payout.shopCurrency(),
                    day.getValue().named(names));
        });
    }

    /** Of a payment, only the exchange difference is still to be posted. */
    private static Account accountOf(Payout.Line line) {
        if (line.kind().isPayment()) {
            return Account.EXCHANGE;
        }
        return line.account() == null ? accountInFormat2(line.kind()) : new Account(line.account());
    }

    private static Account accountInFormat2(Payout.Kind kind) {
        return switch (kind) {
            case FEE -> Account.PAYMENT_FEES;
            case DISPUTE -> Account.CHARGEBACKS;
            case RESERVE -> Account.RESERVE;
            case TAX -> Account.CHANNEL_TAX;
            case CHARGE, REFUND, OTHER -> Account.OTHER;
        };
    }
}
