package dev.bookonce.local;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.FeedPage;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.StockBalance;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Account;
import dev.bookonce.support.Words;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Tells what the demo's scenes came to, all of it read back from the store, and compares the books with the shop. */
record DemoReport(LocalClient client, List<DemoScenes.Scene> scenes) {

    boolean hasCounted(int deliveries) {
        return client.shop().status().deliveries().outcomes().values().stream()
                        .mapToLong(Long::longValue)
                        .sum()
                >= deliveries;
    }

    /** The shop's side is its own account of each order, which shares no code with the bookkeeper. */
    List<String> differences() {
        var differences = new ArrayList<String>();
        var reserved = new TreeMap<String, Integer>();
        var onHand = new TreeMap<String, Integer>();
        List<FeedEntry> feed = feed();
        for (PracticeOrder order :
                scenes.stream().flatMap(scene -> scene.orders().stream()).toList()) {
            Account account = order.account();
            List<FeedEntry> entries = feed.stream()
                    .filter(entry -> order.id().equals(entry.orderId()))
                    .toList();
            BigDecimal billed = sum(documents(entries)
                    .map(document ->
                            document.heading().kind().signed(document.figures().total())));
            BigDecimal paid = sum(entries.stream()
                    .filter(entry -> entry.type() == EntryType.PAYMENT)
                    .map(FeedEntry::payment)
                    .map(payment -> payment.kind().signed(payment.amount())));
            if (billed.compareTo(account.owed()) != 0
                    || paid.compareTo(account.paid().subtract(account.refunded())) != 0) {
                differences.add("Order " + order.id() + " is billed " + billed + " and paid " + paid
                        + ", and the shop has it at " + account.owed());
            }
            account.reserved().forEach((sku, units) -> reserved.merge(sku, units, Integer::sum));
            account.onHand().forEach((sku, units) -> onHand.merge(sku, units, Integer::sum));
        }
        for (StockBalance balance : stock()) {
            reserved.merge(Words.text(balance.sku()), (int) -balance.reserved(), Integer::sum);
            onHand.merge(Words.text(balance.sku()), (int) -balance.onHand(), Integer::sum);
        }
        Stream.of(reserved, onHand)
                .flatMap(units -> units.entrySet().stream())
                .filter(sku -> sku.getValue() != 0)
                .forEach(sku -> differences.add("The stock of " + sku.getKey() + " is off by " + sku.getValue()));
        return differences;
    }

    void printInBrief(PrintWriter out) {
        printScenesAndDocuments(out);
        printConclusion(out);
    }

    private void printScenesAndDocuments(PrintWriter out) {
        for (DemoScenes.Scene scene : scenes) {
            out.printf("%n%s%n", scene.title());
            scene.orders().forEach(order -> printDeliveries(order, out));
        }
        out.printf("%nDocuments%n");
        documents(feed()).forEach(document -> print(document, out));
    }

    void print(PrintWriter out) {
        printScenesAndDocuments(out);
        out.printf("%nStock   reserved  on hand%n");
        stock().forEach(balance ->
                out.printf("  %-5s %+8d %+8d%n", balance.sku(), balance.reserved(), balance.onHand()));
        DeliveryTotals deliveries = client.shop().status().deliveries();
        out.printf(
                "%n%d deliveries, %d of them duplicates: a duplicate rate of %.0f%%.%n",
                deliveries.accepted(),
                deliveries.outcomes().get(Outcome.DUPLICATE),
                deliveries.duplicateRate().movePointRight(2));
        printConclusion(out);
    }

    private void printConclusion(PrintWriter out) {
        List<String> differences = differences();
        differences.forEach(out::println);
        out.println(
                differences.isEmpty()
                        ? "The books equal the shop: every document, payment and stock move once."
                        : "THE BOOKS DIFFER FROM THE SHOP.");
    }

    private static void print(Document document, PrintWriter out) {
        Document.Heading heading = document.heading();
        out.printf(
                "  %-11s %-6s %s %8s%s%n",
                heading.number(),
                heading.orderName(),
                document.figures().currency(),
                document.figures().total(),
                heading.corrects() == null ? "" : "  corrects " + String.join(", ", heading.corrects()));
    }

    private void printDeliveries(PracticeOrder order, PrintWriter out) {
        var fates = new LinkedHashMap<String, List<String>>();
        BiConsumer<String, Outcome> note = (topic, outcome) ->
                fates.computeIfAbsent(topic, any -> new ArrayList<>()).add(Words.label(outcome));
        for (TimelineItem item : client.timeline(order.id())) {
            if (item.delivery() != null) {
                note.accept(item.delivery().topic(), item.delivery().outcome());
            } else if (item.duplicate() != null) {
                note.accept(item.duplicate().topic(), Outcome.DUPLICATE);
            } else if (item.decision() != null && item.decision().cause().equals("sweep")) {
                fates.put("no webhook", List.of("found by the sweep"));
            }
        }
        String name = client.order(order.id()).map(OrderView::nameOrId).orElse("");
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

    private List<FeedEntry> feed() {
        return client.shop().at("feed").with("limit", 1000).get(FeedPage.class).entries();
    }

    private List<StockBalance> stock() {
        return client.shop().at("stock").items(StockBalance.class).toList();
    }

    private static Stream<Document> documents(List<FeedEntry> entries) {
        return entries.stream().filter(entry -> entry.type().issuesDocument()).map(FeedEntry::document);
    }

    private static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
