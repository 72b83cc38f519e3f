package dev.bookonce.accounting;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One open item, as it is carried forward.
 *
 * @param month in which a payment was made; it is what the item is later folded into
 * @param byDay what each day added to it, which the feed need not give in order
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Outstanding(
        Account account,
        OpenItem.Kind kind,
        String id,
        @Nullable YearMonth month,
        @Nullable String orderId,
        @Nullable String orderName,
        String currency,
        List<OnDay> byDay) {
    record OnDay(LocalDate day, BigDecimal amount) {}

    /** An item that is of no order. */
    static Outstanding of(
            Account account, OpenItem.Kind kind, String id, String currency, LocalDate day, BigDecimal amount) {
        return new Outstanding(account, kind, id, null, null, null, currency, List.of(new OnDay(day, amount)));
    }

    /** A payment that is booked after its payout has the key of the unmatched charge, and so settles it. */
    String key() {
        return account + " " + (kind == OpenItem.Kind.UNMATCHED ? OpenItem.Kind.PAYMENT : kind) + " " + id + " "
                + currency;
    }

    BigDecimal amount() {
        return byDay.stream().map(OnDay::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The first day since it last stood at nothing. */
    LocalDate since() {
        LocalDate since = byDay.get(0).day();
        BigDecimal sum = BigDecimal.ZERO;
        for (OnDay each : byDay) {
            since = sum.signum() == 0 ? each.day() : since;
            sum = sum.add(each.amount());
        }
        return since;
    }

    /** Only an order's age matters to the day, and a gateway's days would grow for ever. */
    Outstanding plus(Outstanding more) {
        var days = new TreeMap<LocalDate, OnDay>();
        LocalDate first = Bounds.min(byDay.get(0).day(), more.byDay.get(0).day());
        for (OnDay each : Lists.joined(byDay, more.byDay)) {
            LocalDate day = kind == OpenItem.Kind.ORDER ? each.day() : first;
            days.merge(
                    day, new OnDay(day, each.amount()), (one, other) -> new OnDay(day, one.amount.add(other.amount)));
        }
        OpenItem.Kind known = kind == OpenItem.Kind.UNMATCHED ? more.kind : kind;
        String name = orderName == null ? more.orderName : orderName;
        return new Outstanding(account, known, id, month, orderId, name, currency, List.copyOf(days.values()));
    }

    OpenItem asOf(LocalDate day) {
        long age = Math.max(0, since().until(day, ChronoUnit.DAYS));
        return new OpenItem(account, kind, id, orderId, orderName, since(), age, currency, amount());
    }
}
