package dev.bookonce.accounting;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One open item, as it is carried forward.
 *
 * @param month the month in which a payment was made, which the item is later folded into
 * @param byDay what each day added to the item; the feed need not give the days in order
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

    /** An item that belongs to no order. */
    static Outstanding of(
            Account account, OpenItem.Kind kind, String id, String currency, LocalDate day, BigDecimal amount) {
        return new Outstanding(account, kind, id, null, null, null, currency, List.of(new OnDay(day, amount)));
    }

    /** A payment that is booked after its payout gets the unmatched charge's key, so the two cancel out. */
    String key() {
        return account + " " + (kind == OpenItem.Kind.UNMATCHED ? OpenItem.Kind.PAYMENT : kind) + " " + id + " "
                + currency;
    }

    BigDecimal amount() {
        return byDay.stream().map(OnDay::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The day on which the item last went from zero to open. */
    LocalDate since() {
        LocalDate since = byDay.get(0).day();
        BigDecimal sum = BigDecimal.ZERO;
        for (OnDay each : byDay) {
            since = sum.signum() == 0 ? each.day() : since;
            sum = sum.add(each.amount());
        }
        return since;
    }

    /** Only an order keeps each day, since its age needs them. A gateway's list of days would grow for ever. */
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
        LocalDate since = since();
        return new OpenItem(
                account, kind, id, orderId, orderName, since, OpenItem.ageOn(day, since), currency, amount());
    }
}
