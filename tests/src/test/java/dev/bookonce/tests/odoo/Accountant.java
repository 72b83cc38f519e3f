package dev.bookonce.tests.odoo;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a person does in Odoo, through the methods behind its buttons. */
final class Accountant {
    private static final String LINES = "account.move.line";

    private final RealOdoo odoo;
    private final long bankJournal;
    private final BigDecimal bankBefore;
    private BigDecimal statement = BigDecimal.ZERO;

    Accountant(RealOdoo odoo) {
        this.odoo = odoo;
        bankJournal = odoo.only("account.journal", "[['type', '=', 'bank'], ['company_id', '=', 1]]");
        bankBefore = bank();
    }

    /** Imports a line of the bank statement, and matches it with an open item. */
    void match(JsonNode item, BigDecimal amount) {
        long line = odoo.create(
                "account.bank.statement.line",
                "{'journal_id': %s, 'payment_ref': 'Transfer', 'amount': %s, 'partner_id': %s, 'counterpart_account_id': %s}",
                bankJournal,
                amount.doubleValue(),
                item.path("partner_id").isArray() ? item.at("/partner_id/0") : false,
                item.at("/account_id/0"));
        long counterpart = odoo.only(
                LINES, "[['statement_line_id', '=', %s], ['account_id', '=', %s]]", line, item.at("/account_id/0"));
        odoo.call(LINES, "reconcile", "{'ids': [%s, %s]}", counterpart, item.path("id"));
        statement = statement.add(amount);
    }

    /** Books a line of the bank statement on an item's account, with a fee written off on top. Returns the name of its entry. */
    String bookFromTheBank(String day, String label, String amount, JsonNode item, String fee) {
        return bookFromTheBank(day, label, amount, item, fee, false);
    }

    String bookFromTheBank(String day, String label, String amount, JsonNode item, String fee, boolean feeBearsTax) {
        JsonNode account = item.at("/account_id/0");
        long line = odoo.create(
                "account.bank.statement.line",
                "{'journal_id': %s, 'date': %s, 'payment_ref': %s, 'amount': " + amount
                        + ", 'counterpart_account_id': %s}",
                bankJournal,
                day,
                label,
                account);
        JsonNode move =
                odoo.read("account.bank.statement.line", line, "move_id").at("/move_id/0");
        if (new BigDecimal(fee).signum() != 0) {

            odoo.call(
                    "account.move",
                    "write",
                    "{'ids': [%s], 'context': {'skip_readonly_check': true, 'skip_invoice_sync': true}, 'vals': {'line_ids': [[1, %s, {'balance': %s}], [0, 0, {'account_id': %s, 'balance': "
                            + fee + ", 'tax_ids': [[6, 0, %s]]}]]}}",
                    move,
                    odoo.only(LINES, "[['move_id', '=', %s], ['account_id', '=', %s]]", move, account),
                    new BigDecimal(amount).add(new BigDecimal(fee)).negate().doubleValue(),
                    anExpense(),
                    feeBearsTax
                            ? List.of(odoo.search("account.tax", "id", "[['type_tax_use', '=', 'purchase']]")
                                    .get(0)
                                    .path("id"))
                            : List.of());
        }
        statement = statement.add(new BigDecimal(amount));
        return odoo.read("account.move", move.asLong(), "name").path("name").asString();
    }

    /** Deletes a line of the bank statement, to import and match it again. */
    void takeBack(String name) {
        odoo.call(
                "account.bank.statement.line",
                "unlink",
                "{'ids': [%s]}",
                odoo.only("account.bank.statement.line", "[['name', '=', %s]]", name));
    }

    /** Posts a journal entry from an item's account to an expense, and returns its name. */
    String writeOff(String day, String amount, JsonNode item, long expense) {
        long entry = odoo.create(
                "account.move",
                "{'date': %s, 'line_ids': [[0, 0, {'account_id': %s, 'balance': -" + amount
                        + "}], [0, 0, {'account_id': %s, 'balance': " + amount + "}]]}",
                day,
                item.at("/account_id/0"),
                expense);
        odoo.call("account.move", "action_post", "{'ids': [%s]}", entry);
        return odoo.read("account.move", entry, "name").path("name").asString();
    }

    /** The button Reverse Entry. */
    void reverse(String name) {
        long entry = odoo.only("account.move", "[['name', '=', %s]]", name);
        long wizard = odoo.create(
                "account.move.reversal",
                "{'move_ids': [%s], 'journal_id': %s, 'date': '2026-11-25'}",
                entry,
                odoo.read("account.move", entry, "journal_id").at("/journal_id/0"));
        odoo.call("account.move.reversal", "refund_moves", "{'ids': [%s]}", wizard);
    }

    long anExpense() {
        return odoo.search("account.account", "id", "[['account_type', '=', 'expense']]")
                .get(0)
                .path("id")
                .asLong();
    }

    /** The same for each of the items, in full. */
    void matchAll(Stream<JsonNode> items) {
        items.filter(item -> !item.path("reconciled").asBoolean())
                .forEach(item -> match(item, OdooBooks.amount(item, "balance")));
    }

    /** The button Pay on an invoice. */
    void registerPayment(JsonNode invoice, String amount) {
        String context = "'context': {'active_model': 'account.move', 'active_ids': [" + invoice.path("id") + "]}";
        JsonNode wizard = odoo.call(
                "account.payment.register", "create", "{'vals_list': [{'amount': " + amount + "}], " + context + "}");
        odoo.call("account.payment.register", "action_create_payments", "{'ids': %s, " + context + "}", wizard);
    }

    /** The button Credit Note. Returns the number that Odoo gives it. */
    String credit(JsonNode invoice) {
        long wizard = odoo.create(
                "account.move.reversal",
                "{'move_ids': [%s], 'journal_id': %s}",
                invoice.path("id"),
                invoice.at("/journal_id/0"));
        long note = odoo.call("account.move.reversal", "refund_moves", "{'ids': [%s]}", wizard)
                .path("res_id")
                .asLong();
        odoo.call("account.move", "action_post", "{'ids': [%s]}", note);
        return odoo.read("account.move", note, "name").path("name").asString();
    }

    void merge(long contact, long into) {
        long wizard = odoo.create(
                "base.partner.merge.automatic.wizard",
                "{'partner_ids': [%s, %s], 'dst_partner_id': %s}",
                contact,
                into,
                into);
        odoo.call("base.partner.merge.automatic.wizard", "action_merge", "{'ids': [%s]}", wizard);
    }

    /** Resets a document to a draft, changes one of its lines, and posts it again. */
    void edit(JsonNode line, String values, Object... more) {
        odoo.call("account.move", "button_draft", "{'ids': [%s]}", line.at("/move_id/0"));
        odoo.write(LINES, line.path("id").asLong(), values, more);
        odoo.call("account.move", "action_post", "{'ids': [%s]}", line.at("/move_id/0"));
    }

    void assertThatTheBankEqualsTheStatement() {
        assertThat(bank().subtract(bankBefore)).isEqualByComparingTo(statement);
    }

    private BigDecimal bank() {
        return OdooBooks.sum(
                odoo
                        .search(
                                LINES,
                                "balance",
                                "[['account_type', '=', 'asset_cash'], ['parent_state', '=', 'posted']]")
                        .stream());
    }
}
