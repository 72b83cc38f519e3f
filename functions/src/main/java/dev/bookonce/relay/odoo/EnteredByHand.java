package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Stops a statement whose money a person may have booked already, in a way that {@link MatchedByHand} cannot set off. Nothing tells
 * which fees or transfers such an entry was for, so only that person can decide.
 *
 * @param entries those of one gateway's statements
 */
record EnteredByHand(Books books, ClearingAccount clearing, List<FeedEntry> entries) {
    private static final int MOST_NAMED = 10;
    private static final List<Object> OF_THE_BANK = where("statement_line_id", "!=", false);

    /** @param moves those that are about to be created */
    static void refuseAnyOverlapWith(List<Move> moves, Books books) {
        moves.stream()
                .map(Move::entry)
                .filter(entry -> entry.type() == EntryType.STATEMENT)
                .distinct()
                .collect(groupingBy(entry -> entry.statement().gateway(), TreeMap::new, Collectors.toList()))
                .forEach((gateway, entries) ->
                        new EnteredByHand(books, new ClearingAccount(books, gateway), entries).refuseAnyOverlap());
    }

    private void refuseAnyOverlap() {
        List<String> names = Stream.concat(journalEntries(), bankLines())
                .map(EnteredByHand::nameOf)
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            throw ErpTrouble.refused(
                    "Its fees or transfers may be in Odoo already, in what was entered by hand on the clearing account: "
                            + names.stream().limit(MOST_NAMED).collect(joining(", "))
                            + (names.size() > MOST_NAMED ? " and more" : "")
                            + ". Reverse each that the statements of " + clearing.gateway()
                            + " have too, or for a line of the bank statement undo its match. List any other in the destination's bookedOnce. With bookedOnceThrough."
                            + clearing.gateway() + ", you can pass all journal entries up to "
                            + reachesBackTo().minusDays(1) + " at once.");
        }
    }

    /** A person may book a fee on any account and date it on any day, such as its sale's, so it cannot be told from a purchase. */
    private Stream<JsonNode> journalEntries() {
        // Odoo's own exchange differences have only one of the two amounts.
        Terms takesMoneyOut = allOf(
                where("statement_line_id", "=", false), where("balance", "<", 0), where("amount_currency", "<", 0));
        LocalDate passed = books.settings().bookedOnceThrough().get(clearing.gateway());
        // Whoever passed those days did not expect a statement of them.
        return passed == null || !passed.isBefore(Collections.min(days()))
                ? clearing.linesByHand(takesMoneyOut)
                : clearing.linesByHand(
                        takesMoneyOut, where("date", ">=", Bounds.min(passed.plusDays(1), reachesBackTo())));
    }

    /** A gateway can settle a sale weeks later, so a month's statement has fees of the month before. */
    private LocalDate reachesBackTo() {
        return entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.statement().earliestPayment()))
                .reduce(Collections.min(days()), Bounds::min);
    }

    private Stream<JsonNode> bankLines() {
        LocalDate first = clearing.firstStatement(Collections.min(days()));
        List<Withdrawal> withdrawals = Withdrawal.of(entries);
        List<JsonNode> withFees = withFeesSince(first);
        List<JsonNode> lines = Lists.joined(withFees, near(withdrawals));
        if (lines.isEmpty()) {
            return Stream.empty();
        }
        var matched = new MatchedByHand(books);
        List<MatchedByHand.Twice> recognised = matched.recognise(withdrawals, any -> true);
        List<Withdrawal> others = withdrawals.stream()
                .filter(each -> recognised.stream()
                        .noneMatch(twice -> twice.withdrawal().equals(each)))
                .toList();
        Set<String> used =
                matched.usedAmong(lines.stream().map(EnteredByHand::nameOf).toList());
        // The fees of sales from before the first statement would be taken back, and booked by nothing.
        boolean hasAllFees = recognised.isEmpty() || !clearing.hasPaymentsBefore(first);
        return lines.stream()
                .filter(line -> !used.contains(nameOf(line)))
                .filter(line -> recognised.stream()
                        .map(MatchedByHand.Twice::byHand)
                        .filter(byHand -> byHand.name().equals(nameOf(line)))
                        .findFirst()
                        .map(byHand -> !byHand.explains(line)
                                || !(hasAllFees || byHand.writtenOff().isEmpty()))
                        .orElseGet(() -> withFees.contains(line)
                                || others.stream().anyMatch(withdrawal -> mayInclude(line, withdrawal))));
    }

    /** A statement that lacks such a line's transfer may still have its fees. */
    private List<JsonNode> withFeesSince(LocalDate first) {
        return clearing.linesByHand(
                        OF_THE_BANK,
                        where("move_id.line_ids.account_id.internal_group", "=", "expense"),
                        where("date", ">=", first),
                        where("date", "<=", Collections.max(days())))
                .filter(line -> ClearingAccount.mayBeOf(
                        clearing.gateway(), idIn(line, "account_id"), BankLine.textOf(line), books.chart()))
                .toList();
    }

    private List<JsonNode> near(List<Withdrawal> withdrawals) {
        LocalDate from = Collections.min(days()).minusDays(Withdrawal.MOST_DAYS_UNDER_WAY);
        return withdrawals.isEmpty()
                ? List.of()
                : clearing.linesByHand(OF_THE_BANK, where("date", ">=", from)).toList();
    }

    private boolean mayInclude(JsonNode line, Withdrawal withdrawal) {
        return line.path("balance").decimalValue().signum()
                        == -withdrawal.amount().signum()
                && withdrawal.mayShow(
                        LocalDate.parse(textIn(line, "date")),
                        idIn(line, "account_id"),
                        BankLine.textOf(line),
                        books.chart());
    }

    private List<LocalDate> days() {
        return entries.stream().map(entry -> entry.statement().happenedOn()).toList();
    }

    private static String nameOf(JsonNode line) {
        return textIn(line, "move_name");
    }
}
