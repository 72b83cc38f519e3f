package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.relay.ErpTrouble;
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
 */
record EnteredByHand(Books books) {
    private static final int MOST_NAMED = 10;

    /** @param moves those that are about to be created */
    void refuseAnyOverlapWith(List<Move> moves) {
        moves.stream()
                .map(Move::entry)
                .filter(entry -> entry.type() == EntryType.STATEMENT)
                .distinct()
                .collect(groupingBy(entry -> entry.statement().gateway(), TreeMap::new, Collectors.toList()))
                .forEach(this::refuseAnyOverlap);
    }

    private void refuseAnyOverlap(String gateway, List<FeedEntry> entries) {
        long clearing = books.chart().account(Account.ofGateway(gateway));
        LocalDate from = Collections.min(
                entries.stream().map(entry -> entry.statement().happenedOn()).toList());
        List<JsonNode> lines = linesOn(clearing, from.minusDays(Withdrawal.MOST_DAYS_UNDER_WAY));
        List<String> names = Stream.concat(maybeFees(lines, from), maybeTransfers(lines, entries))
                .map(line -> textIn(line, "move_name"))
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            throw ErpTrouble.refused(
                    "Its fees or transfers may be in Odoo already, in what was entered by hand on the clearing account: "
                            + names.stream().limit(MOST_NAMED).collect(joining(", "))
                            + (names.size() > MOST_NAMED ? " and more" : "")
                            + ". Reverse each that the statements of " + gateway
                            + " have too, or undo its match. List any other in the destination's bookedOnce.");
        }
    }

    private List<JsonNode> linesOn(long clearing, LocalDate from) {
        return books.api()
                .search(
                        Moves.LINES,
                        "move_id move_name date name partner_id account_id balance statement_line_id",
                        books.company().owns(),
                        where("account_id", "=", clearing),
                        where("date", ">=", from),
                        where("parent_state", "=", "posted"),
                        where("move_name", "not in", books.settings().bookedOnce()),
                        where("move_id." + Origin.FIELD_OF_ENTRIES, "not like", "BookOnce "),
                        where("move_id.reversed_entry_id", "=", false),
                        where("move_id.reversal_move_ids", "=", false));
    }

    /** A person may book a fee on any account, so it cannot be told from a purchase. */
    private static Stream<JsonNode> maybeFees(List<JsonNode> lines, LocalDate from) {
        return lines.stream()
                .filter(line -> idIn(line, "statement_line_id") == 0
                        && line.path("balance").decimalValue().signum() < 0
                        && !dateOf(line).isBefore(from));
    }

    /** The bank's lines that could be, or include, a withdrawal which no set-off takes back whole. */
    private Stream<JsonNode> maybeTransfers(List<JsonNode> lines, List<FeedEntry> entries) {
        List<JsonNode> ofTheBank = lines.stream()
                .filter(line -> idIn(line, "statement_line_id") > 0)
                .toList();
        List<Withdrawal> withdrawals = Withdrawal.of(entries);
        if (ofTheBank.isEmpty() || withdrawals.isEmpty()) {
            return Stream.empty();
        }
        var matched = new MatchedByHand(books);
        List<MatchedByHand.Twice> recognised = matched.recognise(withdrawals, any -> true);
        List<Withdrawal> others = withdrawals.stream()
                .filter(each -> recognised.stream()
                        .noneMatch(twice -> twice.withdrawal().equals(each)))
                .toList();
        Set<String> used = matched.usedAmong(
                ofTheBank.stream().map(line -> textIn(line, "move_name")).toList());
        return ofTheBank.stream()
                .filter(line -> !used.contains(textIn(line, "move_name")))
                .filter(line -> recognised.stream()
                        .map(MatchedByHand.Twice::byHand)
                        .filter(byHand -> byHand.name().equals(textIn(line, "move_name")))
                        .findFirst()
                        .map(byHand -> !byHand.explains(line))
                        .orElseGet(() -> others.stream().anyMatch(withdrawal -> mayInclude(line, withdrawal))));
    }

    private boolean mayInclude(JsonNode line, Withdrawal withdrawal) {
        return line.path("balance").decimalValue().signum()
                        == -withdrawal.amount().signum()
                && withdrawal.mayShow(dateOf(line), idIn(line, "account_id"), BankLine.textOf(line), books.chart());
    }

    private static LocalDate dateOf(JsonNode line) {
        return LocalDate.parse(textIn(line, "date"));
    }
}
