package dev.bookonce.cli.books;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.api.JournalEntry.Posting;
import dev.bookonce.support.Words;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Adds up journal entries to one for each day. */
final class DailyTotals {
    private record Day(LocalDate date, String currency) {}

    private DailyTotals() {}

    static Stream<JournalEntry> of(Stream<JournalEntry> entries, String shop) {
        var days = new TreeMap<Day, Map<List<?>, Posting>>(
                Comparator.comparing(Day::date).thenComparing(Day::currency));
        entries.forEach(entry -> entry.postings()
                .forEach(
                        posting -> days.computeIfAbsent(new Day(entry.date(), entry.currency()), day -> new HashMap<>())
                                .merge(posting.key(), posting, Posting::plus)));
        return days.entrySet().stream()
                .map(day -> total(day.getKey(), day.getValue().values(), shop))
                .filter(total -> !total.postings().isEmpty());
    }

    private static JournalEntry total(Day day, Collection<Posting> sums, String shop) {
        List<Posting> postings = sums.stream()
                .filter(sum -> sum.amount().signum() != 0)
                .sorted(Comparator.comparing(Posting::ownAccount)
                        .thenComparing(Posting::account)
                        .thenComparing(sum -> Words.text(sum.memo())))
                .toList();
        return new JournalEntry(
                day.date() + "-" + day.currency(),
                day.date(),
                day.date(),
                day.date().toString(),
                "The day's trade of " + shop,
                null,
                day.currency(),
                postings);
    }
}
