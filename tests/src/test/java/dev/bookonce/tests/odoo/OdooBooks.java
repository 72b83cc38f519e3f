package dev.bookonce.tests.odoo;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What has been booked in an Odoo since this was made, from its own records. */
final class OdooBooks {
    private final RealOdoo odoo;
    private final long lastMove;
    private final long lastTransfer;
    private final Map<String, Integer> stockBefore;

    OdooBooks(RealOdoo odoo) {
        this.odoo = odoo;
        lastMove = last("account.move");
        lastTransfer = last("stock.picking");
        stockBefore = stock();
    }

    List<JsonNode> moves() {
        return odoo.search(
                "account.move",
                "name state move_type date invoice_date invoice_origin journal_id partner_id commercial_partner_id currency_id amount_untaxed amount_tax amount_total amount_untaxed_signed amount_tax_signed amount_total_signed amount_residual payment_state",
                "[['id', '>', %s]]",
                lastMove);
    }

    JsonNode move(String name) {
        return moves().stream()
                .filter(move -> move.path("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<JsonNode> transfers() {
        return odoo.search(
                "stock.picking",
                "state date_done origin location_id location_dest_id",
                "[['id', '>', %s]]",
                lastTransfer);
    }

    List<JsonNode> lines() {
        return odoo.search(
                "account.move.line",
                "name move_id account_id account_code account_type display_type balance amount_currency amount_residual amount_residual_currency reconciled price_subtotal tax_line_id tax_ids tax_tag_ids tax_base_amount partner_id",
                "[['move_id.id', '>', %s]]",
                lastMove);
    }

    /** Each document is posted once and equal to the cent, as is each payment and payout. Nothing else is there, and stock is ours. */
    void assertHasOnce(List<JsonNode> entries) {
        List<JsonNode> moves = moves();
        assertThat(moves).allMatch(move -> move.path("state").asString().equals("posted"));
        assertThat(moves.stream()
                        .filter(move -> !move.path("move_type").asString().equals("entry"))
                        .map(OdooBooks::document))
                .containsExactlyInAnyOrderElementsOf(of(entries, ".*issued")
                        .map(entry -> document(
                                entry.path("data"),
                                entry.path("type").asString().startsWith("invoice")))
                        .toList());
        assertThat(moves).map(move -> move.path("invoice_origin").asString()).doesNotHaveDuplicates();
        assertThat(moves.stream().map(OdooBooks::seqOf).distinct())
                .containsExactlyInAnyOrderElementsOf(of(entries, ".*issued|payment.*|payout.*")
                        .filter(entry -> !movesNothing(entry.path("data")))
                        .map(entry -> entry.path("seq").asInt())
                        .toList());
        assertThat(lines())
                .filteredOn(line -> line.path("display_type").asString().equals("product")
                        && amount(line, "price_subtotal").signum() != 0
                        && moves.stream()
                                .anyMatch(move -> move.path("id").equals(line.at("/move_id/0"))
                                        && !move.path("move_type").asString().equals("entry")))
                .allSatisfy(line -> assertThat(amount(line, "price_subtotal").abs())
                        .isEqualByComparingTo(amount(line, "amount_currency").abs()));

        var wanted = new TreeMap<>(stockBefore);
        of(entries, "stock.moved")
                .flatMap(entry -> entry.at("/data/moves").valueStream())
                .forEach(move -> wanted.merge(
                        move.path("sku")
                                .asString("variant " + move.path("variantId").asString("")),
                        move.path("onHand").asInt(),
                        Integer::sum));
        wanted.values().removeIf(units -> units == 0);
        assertThat(stock()).isEqualTo(wanted);
        assertThat(transfers())
                .allMatch(transfer -> transfer.path("state").asString().equals("done"));
    }

    /** Odoo's balances are the report's, and an order has open there what the report has receivable. */
    void assertAgreesWith(List<JsonNode> entries, JsonNode report) {
        List<JsonNode> lines = lines();
        var ours = new TreeMap<String, BigDecimal>();
        report.path("trialBalance")
                .forEach(row -> ours.merge(
                        row.path("ownAccount")
                                .asString()
                                .replaceFirst("^liabilities:(tax:.*|channel-tax)", "tax")
                                .replaceAll("[:_-]", "."),
                        amount(row, "closing"),
                        BigDecimal::add));
        var theirs = new TreeMap<String, BigDecimal>();
        lines.forEach(line -> theirs.merge(accountOf(line), amount(line, "balance"), BigDecimal::add));
        assertThat(plain(theirs)).isEqualTo(plain(ours));

        Map<Integer, String> orderOfEntry = entries.stream()
                .collect(toMap(
                        entry -> entry.path("seq").asInt(),
                        entry -> entry.path("orderId").asString("")));
        Map<JsonNode, String> orderOfMove =
                moves().stream().collect(toMap(move -> move.path("id"), move -> orderOfEntry.get(seqOf(move))));
        var open = new TreeMap<String, BigDecimal>();
        lines.stream()
                .filter(line -> line.path("account_type").asString().equals("asset_receivable")
                        && !line.path("reconciled").asBoolean())
                .forEach(line -> open.merge(
                        orderOfMove.get(line.at("/move_id/0")), amount(line, "amount_residual"), BigDecimal::add));
        Map<String, BigDecimal> receivable = report.path("openItems")
                .valueStream()
                .filter(item -> item.path("kind").asString().equals("order"))
                .collect(toMap(item -> item.path("id").asString(), item -> amount(item, "amount")));
        assertThat(open.keySet()).containsExactlyInAnyOrderElementsOf(receivable.keySet());
        assertThat(plain(open)).isEqualTo(plain(receivable));

        Map<Integer, String> dates = of(entries, "stock.moved")
                .collect(toMap(
                        entry -> entry.path("seq").asInt(),
                        entry -> entry.at("/data/date").asString()));
        assertThat(transfers())
                .allSatisfy(transfer -> assertThat(transfer.path("date_done").asString())
                        .startsWith(dates.get(Integer.valueOf(
                                transfer.path("origin").asString().split("[ -]", -1)[1]))));
    }

    static BigDecimal amount(JsonNode record, String field) {
        return new BigDecimal(record.path(field).asString()).setScale(3, RoundingMode.HALF_UP);
    }

    /** As a payout does that is empty, or that only had a failed one's money and failed too. */
    private static boolean movesNothing(JsonNode data) {
        return data.has("payoutId")
                && amount(data, "amount").signum() == 0
                && data.path("lines")
                        .valueStream()
                        .allMatch(line -> line.path("name").asString("").equals("TRANSFER_FAILURE"));
    }

    private static String accountOf(JsonNode line) {
        return switch (line.path("account_type").asString()) {
            case "asset_receivable" -> "assets.receivable";
            case "asset_cash" -> "assets.bank";
            default ->
                line.path("tax_line_id").isArray()
                        ? "tax"
                        : line.at("/account_id/1")
                                .asString()
                                .replaceFirst("^(BO\\.\\S+ )?Shopify ", "")
                                .replaceAll("[:_-]", ".");
        };
    }

    private static Map<String, String> plain(Map<String, BigDecimal> amounts) {
        return amounts.entrySet().stream()
                .filter(each -> each.getValue().signum() != 0)
                .collect(toMap(
                        Map.Entry::getKey, each -> each.getValue().toPlainString(), (one, same) -> one, TreeMap::new));
    }

    private static String document(JsonNode move) {
        return List.of(
                        move.path("name").asString(),
                        move.path("invoice_date").asString(),
                        move.at("/currency_id/1").asString(),
                        amount(move, "amount_untaxed"),
                        amount(move, "amount_tax"),
                        amount(move, "amount_total"),
                        amount(move, "amount_tax_signed"),
                        amount(move, "amount_total_signed"))
                .toString();
    }

    private static String document(JsonNode data, boolean invoice) {
        BigDecimal sign = BigDecimal.valueOf(invoice ? 1 : -1);
        return List.of(
                        data.path("number").asString(),
                        data.path("date").asString(),
                        data.path("currency").asString(),
                        amount(data, "net"),
                        amount(data, "tax"),
                        amount(data, "total"),
                        amount(data, "shopTax").multiply(sign),
                        amount(data, "shopTotal").multiply(sign))
                .toString();
    }

    private static int seqOf(JsonNode move) {
        return Integer.parseInt(move.path("invoice_origin").asString().split("[ -]", -1)[1]);
    }

    private static Stream<JsonNode> of(List<JsonNode> entries, String types) {
        return entries.stream().filter(entry -> entry.path("type").asString().matches(types));
    }

    private Map<String, Integer> stock() {
        return odoo.search("product.product", "default_code qty_available", "[['default_code', '!=', false]]").stream()
                .filter(product -> amount(product, "qty_available").signum() != 0)
                .collect(toMap(
                        product -> product.path("default_code").asString(),
                        product -> amount(product, "qty_available").intValueExact(),
                        (one, second) -> {
                            throw new AssertionError("Two products share a SKU");
                        },
                        TreeMap::new));
    }

    private long last(String model) {
        return odoo.call(model, "search", "{'domain': [], 'order': 'id desc', 'limit': 1}")
                .path(0)
                .asLong(0);
    }
}
