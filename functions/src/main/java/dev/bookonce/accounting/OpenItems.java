package dev.bookonce.accounting;

import static dev.bookonce.contract.settings.Account.SHOPIFY_PAYMENTS;
import static java.util.Objects.requireNonNull;

import dev.bookonce.accounting.Outstanding.OnDay;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.OpenItem.Kind;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.feed.StatementDay;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Days;
import dev.bookonce.journal.NetByAccount;
import dev.bookonce.journal.Target;
import dev.bookonce.payouts.ClearedPayment;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the receivable, the clearing accounts and the gift cards are made of. It is added up from the entries themselves and not
 * from the journal's postings, so that each can check the other. An item that comes to nothing is forgotten.
 */
final class OpenItems {

    private final Map<String, Outstanding> items = new TreeMap<>();

    OpenItems(List<Outstanding> soFar) {
        soFar.forEach(this::add);
    }

    List<Outstanding> all() {
        return List.copyOf(items.values());
    }

    /** By account, and the oldest first. */
    List<OpenItem> asOf(LocalDate day) {
        return items.values().stream()
                .map(item -> item.asOf(day))
                .sorted(Comparator.comparing(
                                (OpenItem item) -> item.ownAccount().name())
                        .thenComparing(OpenItem::since))
                .toList();
    }

    /** Gift cards and store credit are each one sum, so they have no items to list. */
    static boolean isListed(OpenItem item) {
        return item.ownAccount().isWithin(Account.CLEARING) || item.ownAccount().equals(Account.RECEIVABLE);
    }

    /** What a document adds to the gift cards that are outstanding, in the shop's currency. */
    static BigDecimal giftCardsSold(Document document) {
        if (document.figures().lines().stream().noneMatch(line -> line.kind() == LineKind.GIFT_CARD)) {
            return BigDecimal.ZERO;
        }
        return document.heading()
                .kind()
                .signed(NetByAccount.of(document).getOrDefault(Target.of(Account.GIFT_CARDS), BigDecimal.ZERO));
    }

    /** @param days only what the entry books on these days is added */
    void add(ReadEntry read, Days days, PayoutRepository payouts) {
        FeedEntry entry = read.entry();
        Document document = read.document();
        Payment payment = read.payment();
        if (document != null) {
            Document.Heading heading = document.heading();
            String currency = document.figures().shopCurrency();
            add(owed(
                    entry,
                    heading.orderName(),
                    currency,
                    heading.kind().signed(document.figures().shopTotal())));
            add(oneSum(
                    Account.GIFT_CARDS,
                    currency,
                    entry.date(),
                    giftCardsSold(document).negate()));
        } else if (payment != null) {
            add(owed(
                    entry,
                    payment.orderName(),
                    payment.shopCurrency(),
                    payment.paysOff().negate()));
            var paid = new ClearedPayment(
                    Kind.PAYMENT,
                    payment.transactionId(),
                    entry.orderId(),
                    payment.orderName(),
                    Account.of(payment),
                    requireNonNull(payment.happenedOn()),
                    payment.moved());
            add(paid, payment.shopCurrency(), new OnDay(payment.date(), paid.worth()));
        } else if (entry.type() == EntryType.STATEMENT) {
            addStatement(entry.statement());
        } else if (entry.type().isOfAPayout()) {
            Payout payout = entry.payout();
            addDeductions(payout, days);
            if (days.has(payout.date())) {
                addReturnedMoney(payout);
                if (payout.hasTransactions()) {
                    payouts.forEachCleared(payout, paid -> {
                        BigDecimal change =
                                entry.type() == EntryType.PAYOUT ? paid.worth().negate() : paid.worth();
                        add(paid, payout.shopCurrency(), new OnDay(paid.happenedOn(), change));
                    });
                }
            }
        }
    }

    /** A shop whose payouts are not booked would otherwise carry every payment that it has ever had. */
    void foldPaymentsBefore(YearMonth month) {
        List<Outstanding> old = items.values().stream()
                .filter(item -> item.kind() == Kind.PAYMENT && item.since().isBefore(month.atDay(1)))
                .toList();
        for (Outstanding item : old) {
            items.remove(item.key());
            YearMonth made = requireNonNull(item.month());
            add(Outstanding.of(
                    item.account(), Kind.MONTH, made.toString(), item.currency(), made.atDay(1), item.amount()));
        }
    }

    /** A payment that is cleared moves from its gateway's sum to what the statements have. */
    private void addStatement(StatementDay day) {
        String currency = day.shopCurrency();
        add(Outstanding.of(
                Account.ofGateway(day.gateway()), Kind.STATEMENT, "", currency, day.date(), day.shopAmount()));
        day.lines().stream()
                .filter(line -> line.kind().isPayment())
                .forEach(line -> add(oneSum(
                        Account.ofGateway(line.gateway()),
                        currency,
                        day.date(),
                        line.fxDifference().subtract(line.shopAmount()))));
    }

    /** Returned money is open from the day of the failure until it is paid again. */
    private void addReturnedMoney(Payout payout) {
        for (Payout.Line line : payout.lines()) {
            if (line.isReturnedMoney()) {
                String id = Words.text(line.failedPayoutId());
                BigDecimal amount = line.shopAmount().negate();
                add(Outstanding.of(SHOPIFY_PAYMENTS, Kind.FAILED, id, payout.shopCurrency(), payout.date(), amount));
            }
        }
    }

    /** A deduction is open from its own day until its payout's day. */
    private void addDeductions(Payout payout, Days days) {
        for (Payout.Line line : payout.lines()) {
            if (days.has(line.date()) != days.has(payout.date())) {
                Account account = Account.ofGateway(line.gateway());
                BigDecimal amount = days.has(line.date())
                        ? line.adjustment()
                        : line.adjustment().negate();
                add(Outstanding.of(
                        account, Kind.PAYOUT, payout.payoutId(), payout.shopCurrency(), line.date(), amount));
            }
        }
    }

    private void add(ClearedPayment paid, String currency, OnDay change) {
        Account account = paid.account();
        if (account.equals(SHOPIFY_PAYMENTS)) {
            YearMonth month = YearMonth.from(paid.happenedOn());
            add(new Outstanding(
                    account,
                    paid.kind(),
                    paid.id(),
                    month,
                    paid.orderId(),
                    paid.orderName(),
                    currency,
                    List.of(change)));
        } else {
            add(oneSum(account, currency, change.day(), change.amount()));
        }
    }

    private void add(Outstanding more) {
        items.compute(more.key(), (key, before) -> {
            Outstanding sum = before == null ? more : before.plus(more);
            return sum.amount().signum() == 0 ? null : sum;
        });
    }

    private static Outstanding owed(FeedEntry entry, @Nullable String orderName, String currency, BigDecimal amount) {
        String id = entry.order();
        List<OnDay> byDay = List.of(new OnDay(entry.date(), amount));
        return new Outstanding(Account.RECEIVABLE, Kind.ORDER, id, null, id, orderName, currency, byDay);
    }

    private static Outstanding oneSum(Account account, String currency, LocalDate day, BigDecimal amount) {
        return Outstanding.of(account, Kind.GATEWAY, "", currency, day, amount);
    }
}
