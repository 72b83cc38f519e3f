package dev.bookonce.local;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Account;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tells what the demo's scenes came to, all of it read back from the store, and compares the books with the shop. */
record DemoReport(LocalClient client, List<DemoScenes.Scene> scenes) {

    boolean hasCounted(int deliveries) {
        return client.shop()
                        .status()
                        .at("/deliveries/outcomes")
                        .valueStream()
                        .mapToInt(JsonNode::asInt)
                        .sum()
                >= deliveries;
    }

    /** The shop's side is its own account of each order, which shares no code with the bookkeeper. */
    List<String> differences() {
        var differences = new ArrayList<String>();
        var reserved = new TreeMap<String, Integer>();
        var onHand = new TreeMap<String, Integer>();
        List<JsonNode> feed = feed();
        for (PracticeOrder order :
                scenes.stream().flatMap(scene -> scene.orders().stream()).toList()) {
            Account account = order.account();
            List<JsonNode> entries = feed.stream()
                    .filter(entry -> entry.path("orderId").asString().equals(order.id()))
                    .toList();
            BigDecimal billed = sum(entries, "invoice", "total").subtract(sum(entries, "credit_note", "total"));
            BigDecimal paid = sum(entries, "payment", "amount").subtract(sum(entries, "refund", "amount"));
            if (billed.compareTo(account.owed()) != 0
                    || paid.compareTo(account.paid().subtract(account.refunded())) != 0) {
                differences.add("Order " + order.id() + " is billed " + billed + " and paid " + paid
                        + ", and the shop has it at " + account.owed());
            }
            account.reserved().forEach((sku, units) -> reserved.merge(sku, units, Integer::sum));
            account.onHand().forEach((sku, units) -> onHand.merge(sku, units, Integer::sum));
        }
        for (JsonNode item : client.shop().at("stock").get().path("items")) {
            reserved.merge(item.path("sku").asString(), -item.path("reserved").asInt(), Integer::sum);
            onHand.merge(item.path("sku").asString(), -item.path("onHand").asInt(), Integer::sum);
        }
        Stream.of(reserved, onHand)
                .flatMap(units -> units.entrySet().stream())
                .filter(sku -> sku.getValue() != 0)
                .forEach(sku -> differences.add("The stock of " + sku.getKey() + " is off by " + sku.getValue()));
        return differences;
    }

    void print(PrintWriter out) {
        for (DemoScenes.Scene scene : scenes) {
            out.printf("%n%s%n", scene.title());
            scene.orders().forEach(order -> printDeliveries(order, out));
        }
        out.printf("%nDocuments%n");
        feed().stream()
                .map(entry -> entry.path("data"))
                .filter(data -> data.has("number"))
                .forEach(data -> out.printf(
                        "  %-11s %-6s %s %8s%s%n",
                        data.path("number").asString(),
                        data.path("orderName").asString(),
                        data.path("currency").asString(),
                        data.path("total").asString(),
                        data.has("corrects")
                                ? "  corrects "
                                        + data.path("corrects")
                                                .valueStream()
                                                .map(JsonNode::asString)
                                                .collect(joining(", "))
                                : ""));
        out.printf("%nStock   reserved  on hand%n");
        client.shop()
                .at("stock")
                .get()
                .path("items")
                .forEach(item -> out.printf(
                        "  %-5s %+8d %+8d%n",
                        item.path("sku").asString(),
                        item.path("reserved").asInt(),
                        item.path("onHand").asInt()));

        JsonNode deliveries = client.shop().status().path("deliveries");
        out.printf(
                "%n%d deliveries, %d of them duplicates: a duplicate rate of %.0f%%.%n",
                deliveries.path("accepted").asInt(),
                deliveries.at("/outcomes/duplicate").asInt(),
                deliveries.path("duplicateRate").asDouble() * 100);
        List<String> differences = differences();
        differences.forEach(out::println);
        out.println(
                differences.isEmpty()
                        ? "The books equal the shop: every document, payment and stock move once."
                        : "THE BOOKS DIFFER FROM THE SHOP.");
    }

    private void printDeliveries(PracticeOrder order, PrintWriter out) {
        var fates = new LinkedHashMap<String, List<String>>();
        for (JsonNode item : client.timeline(order.id())) {
            JsonNode about = item.path(item.path("kind").asString());
            if (about.has("topic")) {
                fates.computeIfAbsent(about.path("topic").asString(), topic -> new ArrayList<>())
                        .add(about.path("outcome").asString("duplicate"));
            } else if (about.path("cause").asString("").equals("sweep")) {
                fates.put("no webhook", List.of("found by the sweep"));
            }
        }
        String name = client.order(order.id()).path("name").asString();
        fates.forEach((topic, outcomes) -> out.printf("  %-6s %-26s %s%n", name, topic, counted(outcomes)));
    }

    private static String counted(List<String> outcomes) {
        return outcomes.stream()
                .collect(groupingBy(outcome -> outcome, LinkedHashMap::new, counting()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparing(outcome -> outcome.getKey().equals("duplicate")))
                .map(outcome -> outcome.getKey() + (outcome.getValue() > 1 ? " x" + outcome.getValue() : ""))
                .collect(joining(", "));
    }

    private List<JsonNode> feed() {
        return client.shop()
                .at("feed")
                .with("limit", 1000)
                .get()
                .path("entries")
                .valueStream()
                .toList();
    }

    private static BigDecimal sum(List<JsonNode> entries, String kind, String field) {
        return entries.stream()
                .map(entry -> entry.path("data"))
                .filter(data -> data.path("kind").asString("").equals(kind))
                .map(data -> new BigDecimal(data.path(field).asString()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
