package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import dev.bookonce.support.Bounds;
import java.time.LocalDate;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What Odoo has on a gateway's clearing account. */
record ClearingAccount(Books books, String gateway) {
    /** The posted lines that a person has made, and has neither reversed nor listed as booked once. */
    static Terms madeByHand(Books books) {
        return allOf(
                books.company().owns(),
                where("parent_state", "=", "posted"),
                where("move_name", "not in", books.settings().bookedOnce()),
                where("move_id." + Origin.FIELD_OF_ENTRIES, "not like", "BookOnce "),
                where("move_id.reversed_entry_id", "=", false),
                where("move_id.reversal_move_ids", "=", false));
    }

    Stream<JsonNode> linesByHand(Object... terms) {
        return books.api().stream(
                Moves.LINES,
                "move_id move_name date name partner_id account_id balance statement_line_id",
                where("account_id", "=", id()),
                madeByHand(books),
                allOf(terms));
    }

    /** An account that other gateways use also has customers' transfers, so there a bank's line must name the gateway. */
    static boolean mayBeOf(String gateway, long clearing, String text, Chart chart) {
        return chart.isOnlyFor(gateway, clearing) || text.contains(gateway.toLowerCase(Locale.ROOT));
    }

    /** The day on which the gateway's statements begin, given that one of that day is about to be booked. */
    LocalDate firstStatement(LocalDate next) {
        String beforeItsDay = Journal.STATEMENT + gateway + ", ";
        return books.api().stream(Move.MODEL, "ref", books.company().owns(), where("ref", "=like", beforeItsDay + "%"))
                .map(record -> textIn(record, "ref"))
                .filter(reference -> reference.startsWith(beforeItsDay))
                .flatMap(reference -> Timestamps.parseDate(reference.substring(beforeItsDay.length())).stream())
                .reduce(next, Bounds::min);
    }

    /** Whoever has booked them. */
    boolean hasPaymentsBefore(LocalDate day) {
        Terms payments =
                allOf(where("account_id", "=", id()), where("parent_state", "=", "posted"), where("balance", ">", 0));
        return books.api().count(Moves.LINES, books.company().owns(), payments, where("date", "<", day)) > 0;
    }

    private long id() {
        return books.chart().account(Account.ofGateway(gateway));
    }
}
