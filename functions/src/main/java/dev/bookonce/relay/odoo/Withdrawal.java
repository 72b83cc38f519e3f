package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.feed.StatementDay;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Money that a statement moved from its gateway to the bank. It is negative if it went the other way.
 *
 * @param place of its line in the entry
 */
record Withdrawal(FeedEntry entry, StatementDay day, int place) {
    /** A bank takes a few working days, and may have holidays between them. */
    static final int MOST_DAYS_UNDER_WAY = 10;

    static List<Withdrawal> of(List<FeedEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.type() == EntryType.STATEMENT)
                .flatMap(entry -> {
                    StatementDay day = entry.statement();
                    return IntStream.range(0, day.lines().size()).mapToObj(place -> new Withdrawal(entry, day, place));
                })
                .filter(each -> each.line().kind() == Payout.Kind.TRANSFER)
                .toList();
    }

    BigDecimal amount() {
        return line().amount().negate();
    }

    /** In the shop's currency. */
    BigDecimal worth() {
        return line().shopAmount().negate();
    }

    /** Where it waits for the bank statement. */
    Account bank() {
        return new Account(requireNonNull(line().account()));
    }

    /** The first day that the bank can show it on. Money that is paid in may leave the bank before the gateway has it. */
    LocalDate earliest() {
        return day.happenedOn().minusDays(amount().signum() < 0 ? MOST_DAYS_UNDER_WAY : 0);
    }

    LocalDate latest() {
        return day.happenedOn().plusDays(MOST_DAYS_UNDER_WAY);
    }

    /** Whether a bank's line of that day, matched against that account, could be this withdrawal. */
    boolean mayShow(LocalDate date, long clearing, String text, Chart chart) {
        return !date.isBefore(earliest())
                && !date.isAfter(latest())
                && ClearingAccount.mayBeOf(day.gateway(), clearing, text, chart);
    }

    /** Tells the record that sets it off from the entry's other records. */
    String part() {
        return "-bank" + place;
    }

    String origin() {
        return Origin.of(entry, part());
    }

    /** Whether that line of the entry's record is this withdrawal's. Its label ends with the transfer's id. */
    boolean has(JsonNode postedLine) {
        return line().name() == null || Fields.textIn(postedLine, "name").endsWith(", " + line().name());
    }

    String title() {
        return "transfer of " + day.currency() + " " + amount().abs().toPlainString();
    }

    private Payout.Line line() {
        return day.lines().get(place);
    }
}
