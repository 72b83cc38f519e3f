package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Finds the withdrawals that a person has matched against a clearing account, as one does while a gateway has no statements. Such
 * money has left that account twice, so a further entry puts it back. The person's own entry stays as it is.
 */
record MatchedByHand(Books books) {
    /** With a bank line's name after it, the reference of the entry that has used that line. */
    private static final String REFERENCE = "Transfer matched by hand in ";

    record Twice(Withdrawal withdrawal, BankLine byHand) {
        String inWords() {
            return "the " + withdrawal.title() + " of " + withdrawal.day().gateway()
                    + " still waits for the bank, though " + byHand.name()
                    + " was matched against a clearing account. Match that with the waiting entry instead.";
        }
    }

    /**
     * Returns the entries that set off these feed entries' withdrawals, by origin.
     *
     * @param records Odoo's records of the feed entries, by origin
     */
    Map<String, JsonNode> setOff(List<FeedEntry> entries, Map<String, JsonNode> records) {
        List<Withdrawal> withdrawals = Withdrawal.of(entries);
        var setOffs = new HashMap<>(earlierSetOffs(withdrawals));
        var fresh = new LinkedHashMap<String, NewRecord>();
        bookedTwice(withdrawals, records, setOffs.keySet())
                .forEach(twice -> fresh.put(twice.withdrawal().origin(), setOff(twice)));
        setOffs.putAll(books.moves().create(fresh));
        books.moves().postDrafts(setOffs.values());
        for (Withdrawal each : withdrawals) {
            Optional.ofNullable(setOffs.get(each.origin())).ifPresent(setOff -> reconcile(each, records, setOff));
        }
        return setOffs;
    }

    /** The withdrawals that were matched by hand after they were posted, and so are not set off. */
    List<Twice> bookedTwice(List<FeedEntry> entries, Map<String, JsonNode> records) {
        List<Withdrawal> withdrawals = Withdrawal.of(entries);
        return bookedTwice(withdrawals, records, earlierSetOffs(withdrawals).keySet());
    }

    /** The positions of the statements that may have a withdrawal which a person has matched since that time. */
    Stream<Long> positionsSince(String time, String shop) {
        List<JsonNode> days = books.api()
                .search(
                        Moves.LINES,
                        "date",
                        BankLine.ofABankStatement(books.company()),
                        where("move_id.line_ids.write_date", ">=", time));
        if (days.isEmpty()) {
            return Stream.empty();
        }
        LocalDate first = Collections.min(
                days.stream().map(line -> LocalDate.parse(textIn(line, "date"))).toList());
        return books.api().stream(
                        Move.MODEL,
                        Origin.FIELD_OF_ENTRIES,
                        where(Origin.FIELD_OF_ENTRIES, "=like", Origin.anyIn(shop)),
                        where("ref", "=like", Journal.STATEMENT + "%"),
                        where("date", ">=", first.minusDays(Withdrawal.MOST_DAYS_UNDER_WAY)))
                .flatMap(record -> Origin.positionIn(record).stream());
    }

    private Map<String, JsonNode> earlierSetOffs(List<Withdrawal> withdrawals) {
        return books.moves()
                .withOrigins(withdrawals.stream().map(Withdrawal::origin).toList());
    }

    private List<Twice> bookedTwice(List<Withdrawal> withdrawals, Map<String, JsonNode> records, Set<String> setOff) {
        return recognise(
                withdrawals.stream()
                        .filter(each -> !setOff.contains(each.origin()))
                        .toList(),
                each -> books.api().isRehearsal() || !waiting(each, records).isEmpty());
    }

    /** A bank line stands for one withdrawal at most, in whichever shop. */
    List<Twice> recognise(List<Withdrawal> withdrawals, Predicate<Withdrawal> stillWaits) {
        List<BankLine> lines = withdrawals.isEmpty() ? List.of() : BankLine.around(withdrawals, books);
        if (lines.isEmpty()) {
            return List.of();
        }
        var used = new HashSet<>(usedAmong(lines.stream().map(BankLine::name).toList()));
        var found = new ArrayList<Twice>();
        for (Withdrawal withdrawal : withdrawals) {
            lines.stream()
                    .filter(line -> !used.contains(line.name()) && line.shows(withdrawal, books.chart()))
                    .findFirst()
                    .filter(line -> stillWaits.test(withdrawal))
                    .ifPresent(line -> {
                        used.add(line.name());
                        found.add(new Twice(withdrawal, line));
                    });
        }
        return found;
    }

    /** The names of those bank lines that a set-off has used. */
    Set<String> usedAmong(List<String> names) {
        return books.api().stream(
                        Move.MODEL,
                        "ref",
                        books.company().owns(),
                        where(
                                "ref",
                                "in",
                                names.stream().map(name -> REFERENCE + name).toList()),
                        where("state", "!=", "cancel"),
                        where("reversal_move_ids", "=", false))
                .map(record -> textIn(record, "ref").substring(REFERENCE.length()))
                .collect(toSet());
    }

    /** The withdrawal's own line, unless a bank statement has met it. */
    private List<JsonNode> waiting(Withdrawal withdrawal, Map<String, JsonNode> records) {
        return Stream.ofNullable(records.get(Origin.of(withdrawal.entry(), "")))
                .flatMap(record -> openLines(withdrawal, record))
                .filter(withdrawal::has)
                .toList();
    }

    /** The statement has the fees too. Odoo values a foreign bank line at its own rate, which leaves an exchange difference. */
    private NewRecord setOff(Twice twice) {
        Withdrawal withdrawal = twice.withdrawal();
        BankLine byHand = twice.byHand();
        var amounts = new LinkedHashMap<Long, BigDecimal>();
        amounts.put(byHand.clearing(), byHand.cleared());
        amounts.merge(
                books.chart().account(withdrawal.bank()), withdrawal.worth().negate(), BigDecimal::add);
        byHand.writtenOff().forEach((account, fees) -> amounts.merge(account, fees.negate(), BigDecimal::add));
        BigDecimal loss = withdrawal.worth().subtract(byHand.worth());
        if (loss.signum() != 0) {
            amounts.merge(books.chart().account(Account.EXCHANGE), loss, BigDecimal::add);
        }
        String title = REFERENCE + byHand.name();
        LocalDate day = books.company()
                .openDay(Collections.max(
                        List.of(byHand.date(), withdrawal.entry().date())));
        NewRecord record = MoveRecords.entry(
                title, withdrawal.entry(), withdrawal.part(), books.journals().payments(), day, title);
        amounts.forEach((account, amount) ->
                record.add("line_ids", MoveRecords.inTheCompanysCurrency(books, title, account, amount)));
        return record;
    }

    private void reconcile(Withdrawal withdrawal, Map<String, JsonNode> records, JsonNode setOff) {
        List<JsonNode> both = Stream.concat(waiting(withdrawal, records).stream(), openLines(withdrawal, setOff))
                .filter(line -> line.path("is_account_reconcile").asBoolean())
                .toList();
        if (both.size() > 1) {
            books.api()
                    .act(Moves.LINES, "reconcile", both.stream().map(Fields::id).toList());
        }
    }

    private Stream<JsonNode> openLines(Withdrawal withdrawal, JsonNode record) {
        return books.api().stream(
                Moves.LINES,
                "name is_account_reconcile",
                where("move_id", "=", id(record)),
                where("account_id", "=", books.chart().account(withdrawal.bank())),
                where("parent_state", "=", "posted"),
                where("reconciled", "=", false));
    }
}
