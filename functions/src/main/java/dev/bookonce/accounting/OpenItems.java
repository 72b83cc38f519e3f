package dev.bookonce.accounting;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Days;
import dev.bookonce.payouts.ClearedPayment;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the receivable and the clearing accounts are made of. It is added up from the entries themselves and never from the
 * journal, so that each can check the other. An item that comes to nothing is forgotten.
 */
final class OpenItems {
    /** @param month in which a payment was made; it is what the item is later folded into */
    record Item(
            Account account,
            OpenItem.Kind kind,
            String id,
            @Nullable YearMonth month,
            @Nullable String orderId,
            @Nullable String orderName,
            LocalDate since,
            String currency,
            BigDecimal amount) {
        String key() {
            return Words.joined(" ", account.name(), kind.name(), id, Words.text(month), currency);
        }

        Item plus(Item more) {
            return new Item(
                    account,
                    kind,
                    id,
                    month,
                    orderId,
                    orderName == null ? more.orderName : orderName,
                    Collections.min(List.of(since, more.since)),
                    currency,
                    amount.add(more.amount));
        }

        OpenItem asOf(LocalDate day) {
            return new OpenItem(
                    account,
                    kind,
                    id,
                    orderId,
                    orderName,
                    since,
                    Math.max(0, since.until(day, ChronoUnit.DAYS)),
                    currency,
                    amount);
        }
    }

    private static final Account SHOPIFY_PAYMENTS = Account.ofGateway(Payment.SHOPIFY_PAYMENTS);

    private final Map<String, Item> items = new HashMap<>();

    OpenItems(List<Item> soFar) {
        soFar.forEach(this::add);
    }

    /** By account, and the oldest first. */
    List<Item> all() {
        return items.values().stream()
                .sorted(Comparator.comparing((Item item) -> item.account().name())
                        .thenComparing(Item::since)
                        .thenComparing(Item::key))
                .toList();
    }

    /** @param days those of the entry's that are to be taken in */
    void add(FeedEntry entry, Days days, PayoutRepository payouts) {
        if (entry.type().issuesDocument()) {
            Document document = entry.document();
            Document.Heading heading = document.heading();
            add(owed(
                    entry,
                    heading.orderName(),
                    document.figures().shopCurrency(),
                    heading.kind().signed(document.figures().shopTotal())));
        } else if (entry.type() == EntryType.PAYMENT) {
            Payment payment = entry.payment();
            add(owed(
                    entry,
                    payment.orderName(),
                    payment.shopCurrency(),
                    payment.settles().negate()));
            add(
                    new ClearedPayment(
                            payment.transactionId(),
                            entry.orderId(),
                            payment.orderName(),
                            Words.text(payment.gateway()),
                            requireNonNull(payment.happenedOn()),
                            payment.moved()),
                    payment.shopCurrency(),
                    BigDecimal.ONE);
        } else if (entry.type().isOfAPayout()) {
            add(entry.payout(), days);
            if (days.has(entry.date())) {
                BigDecimal sign = BigDecimal.valueOf(entry.type() == EntryType.PAYOUT ? -1 : 1);
                Payout payout = entry.payout();
                payouts.cleared(entry.shop(), payout).forEach(payment -> add(payment, payout.shopCurrency(), sign));
            }
        }
    }

    /** A shop whose payouts are not booked would otherwise carry every payment that it has ever had. */
    void foldPaymentsBefore(YearMonth month) {
        List<Item> old = all().stream()
                .filter(item -> item.month() != null && item.month().isBefore(month))
                .toList();
        for (Item item : old) {
            items.remove(item.key());
            add(new Item(
                    item.account(),
                    OpenItem.Kind.MONTH,
                    Words.text(item.month()),
                    null,
                    null,
                    null,
                    requireNonNull(item.month()).atDay(1),
                    item.currency(),
                    item.amount()));
        }
    }

    /** Each deduction is open from its own day until the payout's. */
    private void add(Payout payout, Days days) {
        for (Payout.Line line : payout.lines()) {
            if (days.has(line.date()) != days.has(payout.date())) {
                add(new Item(
                        Account.ofGateway(line.gateway()),
                        OpenItem.Kind.PAYOUT,
                        payout.payoutId(),
                        null,
                        null,
                        null,
                        line.date(),
                        payout.shopCurrency(),
                        days.has(line.date())
                                ? line.adjustment()
                                : line.adjustment().negate()));
            }
        }
    }

    private void add(ClearedPayment payment, String currency, BigDecimal sign) {
        Account account = Account.ofGateway(payment.gateway());
        BigDecimal amount = payment.worth().multiply(sign);
        if (account.equals(SHOPIFY_PAYMENTS)) {
            add(new Item(
                    account,
                    OpenItem.Kind.PAYMENT,
                    payment.transactionId(),
                    YearMonth.from(payment.happenedOn()),
                    payment.orderId(),
                    payment.orderName(),
                    payment.happenedOn(),
                    currency,
                    amount));
        } else if (account.isWithin(Account.CLEARING)) {
            add(new Item(account, OpenItem.Kind.GATEWAY, "", null, null, null, payment.happenedOn(), currency, amount));
        }
    }

    private void add(Item more) {
        items.compute(more.key(), (key, before) -> {
            Item sum = before == null ? more : before.plus(more);
            return sum.amount().signum() == 0 ? null : sum;
        });
    }

    private static Item owed(FeedEntry entry, @Nullable String orderName, String currency, BigDecimal amount) {
        return new Item(
                Account.RECEIVABLE,
                OpenItem.Kind.ORDER,
                entry.order(),
                null,
                entry.order(),
                orderName,
                entry.date(),
                currency,
                amount);
    }
}
