package dev.bookonce.console;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.contract.api.DaySales;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A month's sales, refunds and payment fees by day, without tax. A shop that has changed its
 * currency has a chart for each.
 *
 * @param ceiling the round number at the top of the scale
 */
record SalesChart(String currency, long ceiling, List<DaySales> days, DaySales total) {
    static List<SalesChart> of(YearMonth month, Stream<DaySales> sums) {
        var byCurrency = new TreeMap<String, Map<LocalDate, DaySales>>();
        sums.forEach(day -> byCurrency
                .computeIfAbsent(day.currency(), any -> new HashMap<>())
                .merge(day.date(), day, DaySales::plus));
        return byCurrency.entrySet().stream()
                .map(each -> of(each.getKey(), month, each.getValue()))
                .toList();
    }

    private static SalesChart of(String currency, YearMonth month, Map<LocalDate, DaySales> byDay) {
        BigDecimal zero = ZERO.setScale(byDay.values().stream()
                .flatMap(day -> Stream.of(day.sales(), day.refunds(), day.fees()))
                .mapToInt(BigDecimal::scale)
                .max()
                .orElse(0));
        List<DaySales> days = month.atDay(1)
                .datesUntil(month.plusMonths(1).atDay(1))
                .map(date -> new DaySales(date, currency, zero, zero, zero))
                .map(none -> none.plus(byDay.getOrDefault(none.date(), none)))
                .toList();
        long highest = days.stream()
                .mapToLong(day -> day.sales().max(day.refunds().add(day.fees())).longValue() + 1)
                .max()
                .orElseThrow();
        return new SalesChart(
                currency,
                DeliveryChart.roundedUp(highest),
                days,
                days.stream().reduce(DaySales::plus).orElseThrow());
    }
}
