package dev.bookonce.audit;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** One order's entries, added up from the feed's JSON as an ERP would. It shares no arithmetic with the bookkeeper. */
final class FeedSums {
    private final Set<String> keys = new HashSet<>();
    private final Map<Long, String> repeats = new LinkedHashMap<>();
    private final Map<String, Integer> reserved = new TreeMap<>();
    private final Map<String, Integer> onHand = new TreeMap<>();
    private final Map<String, BigDecimal> transactions = new HashMap<>();
    private BigDecimal documents = BigDecimal.ZERO;
    private BigDecimal tax = BigDecimal.ZERO;
    private BigDecimal taxShares = BigDecimal.ZERO;
    private BigDecimal creditedAdjustments = BigDecimal.ZERO;
    private boolean invoiced;
    private boolean untaxedAdjustment;

    FeedSums(List<FeedEntry> entries) {
        // An invoice that was replaced, and the credit note that cancelled it, repeat the replacement's sales by
        // design.
        Set<String> replaced = entries.stream()
                .map(entry -> entry.data().path("replaces").stringValue(""))
                .collect(toSet());
        Set<Long> reversals = entries.stream()
                .filter(entry -> entry.type().issuesDocument() && entry.data().has("replaces"))
                .map(entry -> entry.seq() - 1)
                .collect(toSet());
        for (FeedEntry entry : entries) {
            JsonNode data = entry.data();
            if (entry.type().issuesDocument()) {
                invoiced |= entry.type() == EntryType.INVOICE;
                untaxedAdjustment |= data.path("lines")
                        .valueStream()
                        .anyMatch(line -> line.path("kind").asString().equals("adjustment")
                                && !line.hasNonNull("taxTreatment")
                                && line.path("taxes").isEmpty());
                documents = documents.add(signed(data.path("total"), entry.type() == EntryType.INVOICE));
                tax = tax.add(signed(data.path("tax"), entry.type() == EntryType.INVOICE));
                for (JsonNode share : data.path("lines").findValues("taxShare")) {
                    taxShares = taxShares.add(signed(share, entry.type() == EntryType.INVOICE));
                }
                if (!replaced.contains(data.path("number").asString()) && !reversals.contains(entry.seq())) {
                    data.path("lines").forEach(line -> add(line, entry));
                }
            } else if (entry.type() == EntryType.PAYMENT) {
                transactions.merge(
                        data.path("transactionId").asString(),
                        signed(data.path("amount"), data.path("kind").asString().equals("payment")),
                        BigDecimal::add);
                once("transaction " + data.path("transactionId").asString(), entry);
            }
            for (JsonNode move : data.path("moves")) {
                reserved.merge(
                        move.path("lineId").asString(), move.path("reserved").asInt(), Integer::sum);
                onHand.merge(move.path("lineId").asString(), move.path("onHand").asInt(), Integer::sum);
            }
            once(entry.id(), entry);
        }
    }

    /** The entries that repeat something from an earlier entry, each with the first thing that it repeats. */
    Map<Long, String> repeats() {
        return repeats;
    }

    boolean isInvoiced() {
        return invoiced;
    }

    boolean hasUntaxedAdjustment() {
        return untaxedAdjustment;
    }

    BigDecimal documents() {
        return documents;
    }

    /** What the platform's adjustments have taken off the documents that stand. */
    BigDecimal creditedAdjustments() {
        return creditedAdjustments;
    }

    BigDecimal payments() {
        return Amounts.sum(transactions.values().stream());
    }

    /** Zero if the feed has none with that id. */
    BigDecimal payment(String transactionId) {
        return transactions.getOrDefault(transactionId, BigDecimal.ZERO);
    }

    /** Without the shares that BookOnce has worked out itself. */
    BigDecimal platformsTax() {
        return tax.subtract(taxShares);
    }

    Set<String> stockLines() {
        return onHand.keySet();
    }

    int reserved(String lineId) {
        return reserved.getOrDefault(lineId, 0);
    }

    int onHand(String lineId) {
        return onHand.getOrDefault(lineId, 0);
    }

    private void add(JsonNode line, FeedEntry entry) {
        line.path("saleIds").forEach(id -> once("sale " + id.asString(), entry));
        if (line.path("kind").asString().equals("adjustment")
                && !line.path("saleIds").isEmpty()
                && line.path("saleIds").valueStream().noneMatch(id -> Settlement.madeSale(id.asString()))) {
            BigDecimal credit = signed(line.path("total"), entry.type() != EntryType.INVOICE);
            creditedAdjustments = creditedAdjustments.add(credit.max(BigDecimal.ZERO));
        }
    }

    private void once(String key, FeedEntry entry) {
        if (!keys.add(key)) {
            repeats.putIfAbsent(entry.seq(), key);
        }
    }

    private static BigDecimal signed(JsonNode amount, boolean adds) {
        var value = new BigDecimal(amount.asString());
        return adds ? value : value.negate();
    }
}
