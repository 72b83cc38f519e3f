package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.allOf;
import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.support.Amounts;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A line of the company's bank statement that a person has matched against a clearing account.
 *
 * @param name of its journal entry
 * @param text its label and its partner, in small letters
 * @param worth in the company's currency
 * @param writtenOff what the person booked as the gateway's fees in matching it, by account, unless they have listed it as booked once
 */
record BankLine(
        String name,
        LocalDate date,
        String text,
        String currency,
        BigDecimal amount,
        BigDecimal worth,
        long clearing,
        Map<Long, BigDecimal> writtenOff) {

    /** An expense that bears tax is on a tax return, and so is left alone. */
    private static final Terms UNTAXED_EXPENSE = allOf(
            where("account_id.internal_group", "=", "expense"),
            where("tax_ids", "=", false),
            where("tax_line_id", "=", false));

    /** Those that these withdrawals could be, oldest first. */
    static List<BankLine> around(List<Withdrawal> withdrawals, Books books) {
        List<JsonNode> atTheBank = books.api()
                .search(
                        Moves.LINES,
                        "move_id move_name date name partner_id currency_id amount_currency balance",
                        ofABankStatement(books.company()),
                        where(
                                "amount_currency",
                                "in",
                                withdrawals.stream()
                                        .map(each -> each.amount().doubleValue())
                                        .toList()),
                        where(
                                "date",
                                ">=",
                                Collections.min(withdrawals.stream()
                                        .map(Withdrawal::earliest)
                                        .toList())),
                        where(
                                "date",
                                "<=",
                                Collections.max(withdrawals.stream()
                                        .map(Withdrawal::latest)
                                        .toList())));
        if (atTheBank.isEmpty()) {
            return List.of();
        }
        List<Long> clearing = books.chart().clearingAccounts();
        Map<Long, List<JsonNode>> counterparts = books.api().stream(
                        Moves.LINES,
                        "move_id account_id balance",
                        where(
                                "move_id",
                                "in",
                                atTheBank.stream()
                                        .map(line -> idIn(line, "move_id"))
                                        .toList()),
                        anyOf(List.of(
                                where("account_id", "in", clearing),
                                allOf(
                                        UNTAXED_EXPENSE,
                                        where(
                                                "move_name",
                                                "not in",
                                                books.settings().bookedOnce())))))
                .collect(groupingBy(line -> idIn(line, "move_id")));
        return atTheBank.stream()
                .flatMap(line ->
                        of(line, counterparts.getOrDefault(idIn(line, "move_id"), List.of()), clearing).stream())
                .sorted(Comparator.comparing(BankLine::date))
                .toList();
    }

    /** A search term for what bank statements have posted to the bank's own account. */
    static Terms ofABankStatement(Company company) {
        return allOf(
                company.owns(),
                where("statement_line_id", "!=", false),
                where("account_type", "=", "asset_cash"),
                where("parent_state", "=", "posted"));
    }

    boolean shows(Withdrawal withdrawal, Chart chart) {
        return currency.equals(withdrawal.day().currency())
                && amount.compareTo(withdrawal.amount()) == 0
                && withdrawal.mayShow(date, clearing, text, chart);
    }

    /** What it took off the clearing account, as far as that is known to be the transfer and its fees. */
    BigDecimal cleared() {
        return worth.add(Amounts.sum(writtenOff.values().stream()));
    }

    /** Whether that is all that its line on the clearing account has. */
    boolean explains(JsonNode onTheClearingAccount) {
        return cleared().add(rounded(onTheClearingAccount.path("balance"))).signum() == 0;
    }

    static String textOf(JsonNode line) {
        return Words.joined(" ", textIn(line, "name"), line.at("/partner_id/1").asString(""))
                .toLowerCase(Locale.ROOT);
    }

    private static Optional<BankLine> of(JsonNode line, List<JsonNode> counterparts, List<Long> clearing) {
        Map<Long, BigDecimal> writtenOff = counterparts.stream()
                .filter(each -> !clearing.contains(idIn(each, "account_id")))
                .collect(toMap(
                        each -> idIn(each, "account_id"), each -> rounded(each.path("balance")), BigDecimal::add));
        return counterparts.stream()
                .map(each -> idIn(each, "account_id"))
                .filter(clearing::contains)
                .findFirst()
                .map(account -> new BankLine(
                        textIn(line, "move_name"),
                        LocalDate.parse(textIn(line, "date")),
                        textOf(line),
                        line.at("/currency_id/1").asString(),
                        rounded(line.path("amount_currency")),
                        rounded(line.path("balance")),
                        account,
                        writtenOff));
    }

    /** Odoo sends binary fractions. */
    private static BigDecimal rounded(JsonNode amount) {
        return amount.decimalValue().setScale(6, RoundingMode.HALF_UP).stripTrailingZeros();
    }
}
