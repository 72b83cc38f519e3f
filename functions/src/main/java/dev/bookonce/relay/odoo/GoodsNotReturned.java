package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.sumOf;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Keeps the value of stock right under perpetual valuation. Odoo puts the cost of every credited unit back into stock, so a journal
 * entry writes off the units that have not come back. The write-off is undone when they do.
 */
record GoodsNotReturned(Books books, Orders orders) {
    private static final String PART = "-cost";

    /** @param records Odoo's records of the entries' orders, by origin */
    void writeOff(List<FeedEntry> batch, Map<String, JsonNode> records) {
        Collection<FeedEntry> lastOfEachOrder = batch.stream()
                .filter(GoodsNotReturned::countsUnits)
                .collect(toMap(FeedEntry::order, entry -> entry, (earlier, later) -> later, LinkedHashMap::new))
                .values();
        Map<Long, String> creditNotes = orders.around(List.copyOf(lastOfEachOrder)).stream()
                .filter(entry -> entry.type() == EntryType.CREDIT_NOTE && records.containsKey(Origin.of(entry, "")))
                .collect(toMap(entry -> id(requireNonNull(records.get(Origin.of(entry, "")))), FeedEntry::order));
        if (creditNotes.isEmpty()) {
            return;
        }
        Map<String, List<JsonNode>> costs = lines(creditNotes.keySet(), where("display_type", "=", "cogs")).stream()
                .collect(groupingBy(line -> requireNonNull(creditNotes.get(idIn(line, "move_id")))));
        List<FeedEntry> concerned = lastOfEachOrder.stream()
                .filter(entry -> costs.containsKey(entry.order()))
                .toList();
        Map<String, JsonNode> earlier = books.moves()
                .withOrigins(orders.around(concerned).stream()
                        .map(entry -> Origin.of(entry, PART))
                        .toList());
        books.moves().postDrafts(earlier.values());
        List<JsonNode> writtenOff = earlier.isEmpty()
                ? List.of()
                : lines(earlier.values().stream().map(Fields::id).toList(), where("product_id", "!=", false));

        var corrections = new LinkedHashMap<String, NewRecord>();
        for (FeedEntry last : concerned) {
            Map<Long, Long> positions = orders.around(List.of(last)).stream()
                    .filter(entry -> earlier.containsKey(Origin.of(entry, PART)))
                    .collect(toMap(entry -> id(requireNonNull(earlier.get(Origin.of(entry, PART)))), FeedEntry::seq));
            if (positions.values().stream().allMatch(seq -> seq < last.seq())) {
                List<JsonNode> soFar = writtenOff.stream()
                        .filter(line -> positions.containsKey(idIn(line, "move_id")))
                        .toList();
                correction(last, requireNonNull(costs.get(last.order())), soFar)
                        .ifPresent(record -> corrections.put(Origin.of(last, PART), record));
            }
        }
        books.moves().postDrafts(books.moves().create(corrections).values());
    }

    /** @param costs the lines that Odoo added to the order's credit notes: debits of stock, and credits of expense */
    private Optional<NewRecord> correction(FeedEntry last, List<JsonNode> costs, List<JsonNode> soFar) {
        String title = "Goods credited and not returned, order " + orders.nameOf(last);
        NewRecord record = MoveRecords.entry(
                title, last, PART, books.journals().payments(), books.company().openDay(last.date()), title);
        FeedEntry first = orders.documentsAround(last).findFirst().orElseThrow();
        int places = first.document().figures().shopTotal().scale();
        Map<Long, Integer> gone = unitsGoneUnpaid(last);
        boolean any = false;
        for (var each : costs.stream()
                .collect(groupingBy(line -> idIn(line, "product_id")))
                .entrySet()) {
            long product = each.getKey();
            List<JsonNode> stock = each.getValue().stream()
                    .filter(line -> line.path("balance").decimalValue().signum() > 0)
                    .toList();
            List<JsonNode> expense = each.getValue().stream()
                    .filter(line -> !stock.contains(line))
                    .toList();
            BigDecimal credited = sumOf(stock, "quantity");
            if (credited.signum() <= 0 || expense.isEmpty()) {
                continue;
            }
            long stockAccount = idIn(stock.get(0), "account_id");
            List<JsonNode> writtenOff = soFar.stream()
                    .filter(line -> idIn(line, "product_id") == product && idIn(line, "account_id") == stockAccount)
                    .toList();
            BigDecimal units = credited.min(BigDecimal.valueOf(Math.max(0, gone.getOrDefault(product, 0))));
            BigDecimal due = sumOf(stock, "balance")
                    .multiply(units)
                    .divide(credited, places, RoundingMode.HALF_UP)
                    .add(sumOf(writtenOff, "balance"))
                    .setScale(places, RoundingMode.HALF_UP);
            if (due.signum() != 0) {
                any = true;
                record.add("line_ids", line(title, product, idIn(expense.get(0), "account_id"), due))
                        .add("line_ids", line(title, product, stockAccount, due.negate()));
            }
        }
        return any ? Optional.of(record) : Optional.empty();
    }

    /** The units that have left or are still to leave, less those invoiced, by product. Entries booked together count together. */
    private Map<Long, Integer> unitsGoneUnpaid(FeedEntry last) {
        var units = new HashMap<String, Integer>();
        for (FeedEntry entry : orders.around(List.of(last))) {
            if (!countsUnits(entry) || (entry.seq() > last.seq() && !entry.at().equals(last.at()))) {
                continue;
            }
            if (entry.type() == EntryType.STOCK) {
                entry.stock()
                        .moves()
                        .forEach(move -> Products.codeOf(entry.shop(), move.sku(), move.variantId())
                                .ifPresent(code -> units.merge(code, move.reserved() - move.onHand(), Integer::sum)));
            } else {
                int sign = entry.type() == EntryType.INVOICE ? -1 : 1;
                entry.document()
                        .figures()
                        .lines()
                        .forEach(line -> Products.codeOf(entry.shop(), line)
                                .ifPresent(code -> units.merge(code, sign * line.quantity(), Integer::sum)));
            }
        }
        return books.products().find(units.keySet()).entrySet().stream()
                .collect(toMap(
                        found -> found.getValue().id(),
                        found -> requireNonNull(units.get(found.getKey())),
                        Integer::sum));
    }

    private NewRecord line(String title, long product, long account, BigDecimal amount) {
        return MoveRecords.inTheCompanysCurrency(books, title, account, amount).link("product_id", product);
    }

    private List<JsonNode> lines(Collection<Long> ofMoves, List<Object> term) {
        return books.api()
                .search(
                        Moves.LINES,
                        "move_id product_id account_id quantity balance",
                        where("move_id", "in", ofMoves),
                        where("parent_state", "=", "posted"),
                        term);
    }

    private static boolean countsUnits(FeedEntry entry) {
        return entry.type() == EntryType.STOCK || entry.type().issuesDocument();
    }
}
