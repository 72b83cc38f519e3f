package dev.bookonce.accounting;

import static dev.bookonce.contract.settings.Account.SHOPIFY_PAYMENTS;
import static java.util.Objects.requireNonNull;

import dev.bookonce.accounting.Outstanding.OnDay;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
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

    /** Gift cards and store credit are each one sum, and nothing to tick off. */
    static boolean isListed(OpenItem item) {
        return item.ownAccount().isWithin(Account.CLEARING) || item.ownAccount().equals(Account.RECEIVABLE);
    }

    /** What a document adds to the gift cards that are outstanding, in the shop's currency. */
    static BigDecimal giftCardsSold(Document document) {
        return document.heading()
                .kind()
                .signed(NetByAccount.of(document).getOrDefault(Target.of(Account.GIFT_CARDS), BigDecimal.ZERO));
    }

    /** @param days those of the entry's that are to be taken in */
    void add(FeedEntry entry, Days days, PayoutRepository payouts) {
        if (entry.type().issuesDocument()) {
            Document document = entry.document();
            Document.Heading heading = document.heading();
            String currency = document.figures().shopCurrency();
            add(owed(
                    entry,
                    heading.orderName(),
                    currency,
                    heading.kind().signed(document.figures().shopTotal())));
            add(Outstanding.of(
                    Account.GIFT_CARDS,
                    OpenItem.Kind.GATEWAY,
                    "",
                    currency,
                    entry.date(),
                    giftCardsSold(document).negate()));
        } else if (entry.type() == EntryType.PAYMENT) {
            Payment payment = entry.payment();
            add(owed(
                    entry,
                    payment.orderName(),
                    payment.shopCurrency(),
                    payment.paysOff().negate()));
            var paid = new ClearedPayment(
                    OpenItem.Kind.PAYMENT,
                    payment.transactionId(),
                    entry.orderId(),
                    payment.orderName(),
                    Account.of(payment),
                    requireNonNull(payment.happenedOn()),
                    payment.moved());
            add(paid, payment.shopCurrency(), new OnDay(payment.date(), paid.worth()));
        } else if (entry.type().isOfAPayout()) {
            Payout payout = entry.payout();
            addDeductions(payout, days);
            if (days.has(payout.date())) {
                addReturnedMoney(payout);
                if (payout.hasTransactions()) {
                    payouts.forEachCleared(
                            payout,
                            paid -> add(
                                    paid,
                                    payout.shopCurrency(),
                                    new OnDay(
                                            paid.happenedOn(),
                                            entry.type() == EntryType.PAYOUT
                                                    ? paid.worth().negate()
                                                    : paid.worth())));
                }
            }
        }
    }

    /** A shop whose payouts are not booked would otherwise carry every payment that it has ever had. */
    void foldPaymentsBefore(YearMonth month) {
        List<Outstanding> old = items.values().stream()
                .filter(item ->
                        item.kind() == OpenItem.Kind.PAYMENT && item.since().isBefore(month.atDay(1)))
                .toList();
        for (Outstanding item : old) {
            items.remove(item.key());
            YearMonth made = requireNonNull(item.month());
            add(Outstanding.of(
                    item.account(),
                    OpenItem.Kind.MONTH,
                    made.toString(),
                    item.currency(),
                    made.atDay(1),
                    item.amount()));
        }
    }

    /** It is open from the day of the failure until it is paid again. */
    private void addReturnedMoney(Payout payout) {
        payout.lines().stream()
                .filter(Payout.Line::isReturnedMoney)
                .forEach(line -> add(Outstanding.of(
                        SHOPIFY_PAYMENTS,
                        OpenItem.Kind.FAILED,
                        Words.text(line.failedPayoutId()),
                        payout.shopCurrency(),
                        payout.date(),
                        line.shopAmount().negate())));
    }

    /** Each is open from its own day until the payout's. */
    private void addDeductions(Payout payout, Days days) {
        for (Payout.Line line : payout.lines()) {
            if (days.has(line.date()) != days.has(payout.date())) {
                add(Outstanding.of(
                        Account.ofGateway(line.gateway()),
                        OpenItem.Kind.PAYOUT,
                        payout.payoutId(),
                        payout.shopCurrency(),
                        line.date(),
                        days.has(line.date())
                                ? line.adjustment()
                                : line.adjustment().negate()));
            }
        }
    }

    private void add(ClearedPayment paid, String currency, OnDay change) {
        Account account = paid.account();
        add(
                account.equals(SHOPIFY_PAYMENTS)
                        ? new Outstanding(
                                SHOPIFY_PAYMENTS,
                                paid.kind(),
                                paid.id(),
                                YearMonth.from(paid.happenedOn()),
                                paid.orderId(),
                                paid.orderName(),
                                currency,
                                List.of(change))
                        : Outstanding.of(account, OpenItem.Kind.GATEWAY, "", currency, change.day(), change.amount()));
    }

    private void add(Outstanding more) {
        items.compute(more.key(), (key, before) -> {
            Outstanding sum = before == null ? more : before.plus(more);
            return sum.amount().signum() == 0 ? null : sum;
        });
    }

    private static Outstanding owed(FeedEntry entry, @Nullable String orderName, String currency, BigDecimal amount) {
        return new Outstanding(
                Account.RECEIVABLE,
                OpenItem.Kind.ORDER,
                entry.order(),
                null,
                entry.order(),
                orderName,
                currency,
                List.of(new OnDay(entry.date(), amount)));
    }
}
