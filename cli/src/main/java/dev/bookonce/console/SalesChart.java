package dev.bookonce.console;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A month's sales, refunds and payment fees by day, without tax, as its journal has them. A shop that has changed its
 * currency has a chart for each.
 *
 * @param ceiling the round number at the top of the scale
 */
record SalesChart(String currency, long ceiling, List<Day> days, Day total) {
    private static final Account REVENUE = new Account("revenue");

    record Day(BigDecimal sales, BigDecimal refunds, BigDecimal fees) {
        static Day of(JournalEntry entry) {
            BigDecimal revenue = sum(entry, REVENUE);
            return new Day(revenue.negate().max(ZERO), revenue.max(ZERO), sum(entry, Account.PAYMENT_FEES));
        }

        Day plus(Day more) {
            return new Day(sales.add(more.sales), refunds.add(more.refunds), fees.add(more.fees));
        }
    }

    static List<SalesChart> of(YearMonth month, Stream<JournalEntry> journal) {
        var byCurrency = new TreeMap<String, Map<Integer, Day>>();
        journal.forEach(entry -> byCurrency
                .computeIfAbsent(entry.currency(), any -> new HashMap<>())
                .merge(entry.date().getDayOfMonth(), Day.of(entry), Day::plus));
        return byCurrency.entrySet().stream()
                .map(each -> of(each.getKey(), month, each.getValue()))
                .toList();
    }

    private static SalesChart of(String currency, YearMonth month, Map<Integer, Day> byDay) {
        BigDecimal zero = ZERO.setScale(byDay.values().stream()
                .mapToInt(day -> Math.max(
                        day.sales().scale(),
                        Math.max(day.refunds().scale(), day.fees().scale())))
                .max()
                .orElse(0));
        var none = new Day(zero, zero, zero);
        List<Day> days = IntStream.rangeClosed(1, month.lengthOfMonth())
                .mapToObj(day -> none.plus(byDay.getOrDefault(day, none)))
                .toList();
        long highest = days.stream()
                .mapToLong(day -> day.sales().max(day.refunds().add(day.fees())).longValue() + 1)
                .max()
                .orElseThrow();
        return new SalesChart(
                currency, DeliveryChart.roundedUp(highest), days, days.stream().reduce(none, Day::plus));
    }

    private static BigDecimal sum(JournalEntry entry, Account group) {
        return entry.postings().stream()
                .filter(posting -> posting.ownAccount().isWithin(group))
                .map(JournalEntry.Posting::amount)
                .reduce(ZERO, BigDecimal::add);
    }
}
