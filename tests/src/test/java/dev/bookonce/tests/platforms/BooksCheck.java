package dev.bookonce.tests.platforms;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Trigger;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Compares a shop's books, as {@code /v1} shows them, with the practice shop's own account of each order. */
final class BooksCheck {
    private final LivedInShop shop;
    private final List<JsonNode> feed;

    BooksCheck(LivedInShop shop) {
        this.shop = shop;
        feed = shop.books.feed();
    }

    /** Every order's documents, payments and stock are right, and the numbers have no gap. */
    void assertRight() {
        shop.orders().forEach(this::assertDocuments);
        shop.orders().forEach(this::assertPayments);
        assertStock();
        assertNumbers("invoice.issued", "INV-");
        assertNumbers("credit_note.issued", "CN-");
    }

    /** Each order's documents, after its place among the orders, such as {@code 0 invoice.issued 50.00 0.00}. Numbers are left out, since they follow the order of reading. */
    List<String> documents() {
        return shop.orders().stream()
                .flatMap(order -> entries(order, ".*issued")
                        .map(entry -> String.join(
                                " ",
                                Integer.toString(shop.orders().indexOf(order)),
                                fields(entry, "type"),
                                fields(entry.path("data"), "total", "tax"))))
                .toList();
    }

    private void assertDocuments(PracticeOrder order) {
        Account account = order.account();
        boolean due = account.isDue(Trigger.PAID);
        assertThat(entries(order, "invoice.issued"))
                .as("invoices of %s", name(order))
                .hasSize(due ? 1 : 0);
        assertThat(net(order, "total"))
                .as("total of %s", name(order))
                .isEqualByComparingTo(due ? account.owed() : ZERO);
        assertThat(net(order, "tax")).as("tax of %s", name(order)).isEqualByComparingTo(due ? account.tax() : ZERO);
    }

    private void assertPayments(PracticeOrder order) {
        assertThat(moved(order, "payment"))
                .as("paid for %s", name(order))
                .isEqualByComparingTo(order.account().paid());
        assertThat(moved(order, "refund"))
                .as("refunded for %s", name(order))
                .isEqualByComparingTo(order.account().refunded());
    }

    private void assertStock() {
        Map<String, Integer> reserved = units(Account::reserved);
        Map<String, Integer> onHand = units(Account::onHand);
        assertThat(shop.books.stock())
                .as("stock of %s", shop.shop.domain())
                .containsExactlyInAnyOrderElementsOf(Stream.concat(reserved.keySet().stream(), onHand.keySet().stream())
                        .distinct()
                        .map(sku -> sku + " " + reserved.getOrDefault(sku, 0) + " " + onHand.getOrDefault(sku, 0))
                        .toList());
    }

    private void assertNumbers(String type, String prefix) {
        List<String> numbers = feed.stream()
                .filter(entry -> fields(entry, "type").equals(type))
                .map(entry -> entry.at("/data/number").asString())
                .toList();
        assertThat(numbers)
                .isEqualTo(IntStream.rangeClosed(1, numbers.size())
                        .mapToObj(number -> String.format(Locale.ROOT, "%s%06d", prefix, number))
                        .toList());
    }

    private Map<String, Integer> units(Function<Account, Map<String, Integer>> bySku) {
        return shop.orders().stream()
                .flatMap(order -> bySku.apply(order.account()).entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum));
    }

    private BigDecimal net(PracticeOrder order, String field) {
        return sum(entries(order, "invoice.issued"), field).subtract(sum(entries(order, "credit_note.issued"), field));
    }

    private BigDecimal moved(PracticeOrder order, String kind) {
        return sum(
                entries(order, "payment.recorded")
                        .filter(entry -> entry.at("/data/kind").asString().equals(kind)),
                "amount");
    }

    private Stream<JsonNode> entries(PracticeOrder order, String typePattern) {
        return feed.stream()
                .filter(entry -> fields(entry, "orderId").equals(order.id())
                        && fields(entry, "type").matches(typePattern));
    }

    private String name(PracticeOrder order) {
        return "order " + order.id() + " in " + shop.shop.domain();
    }

    private static BigDecimal sum(Stream<JsonNode> entries, String field) {
        return entries.map(entry -> new BigDecimal(fields(entry.path("data"), field)))
                .reduce(ZERO, BigDecimal::add);
    }
}
