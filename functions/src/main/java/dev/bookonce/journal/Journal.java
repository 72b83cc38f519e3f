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
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each feed entry posts, in the shop's currency. */
public record Journal(AccountNames names) {
    /** How the description of a statement's entry begins. */
    public static final String STATEMENT = "Statement of ";

    /** A journal entry whose accounts have no names yet. */
    record Unnamed(
            String number,
            LocalDate date,
            LocalDate happenedOn,
            String reference,
            String description,
            @Nullable String orderId,
            String currency,
            Postings postings) {
        JournalEntry named(AccountNames names) {
            return new JournalEntry(
                    number, date, happenedOn, reference, description, orderId, currency, postings.named(names));
        }
    }

    /** @param amount a debit is positive */
    public record Posted(LocalDate date, Target target, String currency, BigDecimal amount) {}

    /** Empty for an entry that moves no money. A payout gives a journal entry for each day that it affects. */
    public List<JournalEntry> of(FeedEntry entry) {
        return unnamed(entry)
                .map(each -> each.named(names))
                .filter(each -> !each.postings().isEmpty())
                .toList();
    }

    /** The entry's postings by {@link Target}, before a shop's account names merge any of them. */
    public static List<Posted> postingsOf(FeedEntry entry) {
        return posted(unnamed(entry));
    }

    public static List<Posted> postingsOf(FeedEntry entry, Document itsDocument) {
        return posted(Stream.of(issued(entry, itsDocument)));
    }

    public static List<Posted> postingsOf(FeedEntry entry, Payment itsPayment) {
        return posted(Stream.of(paid(entry, itsPayment)));
    }

    public static Account accountOf(Document document, TaxTotal tax) {
        return tax.remittedBy() == RemittedBy.CHANNEL
                ? Account.CHANNEL_TAX
                : Account.ofTax(document.placeOf(tax), tax.rate());
    }

    public static Account bankOf(Payout payout) {
        return payout.account() == null ? Account.BANK : new Account(payout.account());
    }

    static Stream<Unnamed> unnamed(FeedEntry entry) {
        return switch (entry.type()) {
            case INVOICE, CREDIT_NOTE -> Stream.of(issued(entry, entry.document()));
            case PAYMENT -> Stream.of(paid(entry, entry.payment()));
            case PAYOUT, PAYOUT_REVERSED -> paidOut(entry, entry.payout());
            case STATEMENT -> paidOut(entry, entry.statement().asPayout());
            case DOCUMENT_UPDATED, STOCK, PERIOD_CLOSED, PERIOD_REOPENED -> Stream.empty();
        };
    }

    private static List<Posted> posted(Stream<Unnamed> entries) {
        var postings = new ArrayList<Posted>();
        entries.forEach(each -> each.postings()
                .forEach((target, amount) -> postings.add(new Posted(each.date(), target, each.currency(), amount))));
        return postings;
    }

    private static Unnamed issued(FeedEntry entry, Document document) {
        Document.Heading heading = document.heading();
        DocumentKind kind = heading.kind();
        var postings = new Postings();
        NetByAccount.of(document)
                .forEach((target, net) -> postings.post(Account.RECEIVABLE, target, kind.signed(net), null));
        document.figures().breakdown().stream()
                .filter(TaxTotal::isTax)
                .forEach(tax -> postings.post(
                        Account.RECEIVABLE, accountOf(document, tax), kind.signed(tax.amountInShopCurrency())));
        String what = (kind == DocumentKind.INVOICE ? "Invoice " : "Credit note ") + heading.number() + ", order "
                + heading.orderName();
        LocalDate happenedOn = requireNonNull(heading.happenedOn());
        String currency = document.figures().shopCurrency();
        String number = Long.toString(entry.seq());
        return new Unnamed(
                number, heading.date(), happenedOn, heading.number(), what, entry.orderId(), currency, postings);
    }

    private static Unnamed paid(FeedEntry entry, Payment payment) {
        Account money = Account.of(payment);
        BigDecimal rounding = payment.moved().subtract(payment.kind().signed(payment.shopAmount()));
        Postings postings = new Postings()
                .post(money, Account.RECEIVABLE, payment.paysOff())
                .post(money, Account.EXCHANGE, payment.fxDifference())
                .post(money, Account.ROUNDING, rounding);
        String what = (payment.kind() == Payment.Kind.PAYMENT ? "Payment " : "Refund ") + payment.transactionId()
                + ", order " + requireNonNullElse(payment.orderName(), entry.order());
        LocalDate happenedOn = requireNonNull(payment.happenedOn());
        String currency = payment.shopCurrency();
        String number = Long.toString(entry.seq());
        return new Unnamed(
                number, payment.date(), happenedOn, payment.transactionId(), what, entry.orderId(), currency, postings);
    }

    /** Fees and the like leave the clearing account on their own days, and the rest on the payout's. */
    private static Stream<Unnamed> paidOut(FeedEntry entry, Payout payout) {
        var days = new TreeMap<LocalDate, Postings>(Comparator.reverseOrder());
        var happened = new HashMap<>(Map.of(payout.date(), payout.happenedOn()));
        Postings onItsDay = days.computeIfAbsent(payout.date(), day -> new Postings());
        for (Payout.Line line : payout.lines()) {
            Account clearing = Account.ofGateway(line.gateway());
            onItsDay.post(bankOf(payout), clearing, line.shopAmount());
            days.computeIfAbsent(line.date(), day -> new Postings())
                    .post(clearing, Target.of(accountOf(line)), line.adjustment(), line.name());
            happened.putIfAbsent(line.date(), line.happenedOn());
        }
        String what = entry.type() == EntryType.STATEMENT
                ? STATEMENT
                : entry.type() == EntryType.PAYOUT && !payout.hadFailed() ? "Payout " : "Failed payout ";
        String name = what + payout.payoutId();
        return days.entrySet().stream().map(day -> {
            int earlier = days.headMap(day.getKey()).size();
            return new Unnamed(
                    entry.seq() + (earlier == 0 ? "" : "-" + earlier),
                    day.getKey(),
                    requireNonNull(happened.get(day.getKey())),
                    payout.payoutId(),
                    earlier == 0 ? Words.joined(", ", name, payout.reference()) : name + ", deductions",
                    null,
                    payout.shopCurrency(),
                    day.getValue());
        });
    }

    /** A payment's line has only its exchange difference left to post. */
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
            case CHARGE, REFUND, OTHER, TRANSFER -> Account.OTHER;
        };
    }
}
