package dev.bookonce.storefront.woocommerce.rest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedOrder.Stage;
import dev.bookonce.ledger.snapshot.StatedRefund;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads orders: one call for an order or for a page of them, and one more for each that has refunds. */
record OrderReader(RestApi api) {
    /** The shop stores amounts unrounded, and shows that many places of them if asked to. */
    static final int PLACES = 6;

    private static final String NO_SUCH_ORDER = "woocommerce_rest_shop_order_invalid_id";

    /** WooCommerce's own gateways, which take no money themselves. An order that the merchant enters may have none. */
    private static final Map<String, PaidBy> MANUAL = Map.of(
            "bacs",
            PaidBy.TRANSFER,
            "cheque",
            PaidBy.TRANSFER,
            "cod",
            PaidBy.CASH,
            "other",
            PaidBy.TRANSFER,
            "",
            PaidBy.TRANSFER);

    OrderAnswer read(String id) {
        JsonCalls.Answer answer = api.get("/orders/" + id, Map.of("dp", PLACES), NO_SUCH_ORDER);
        if (!answer.reply().succeeded()) {
            return new OrderAnswer.Gone("WooCommerce has no such order.");
        }
        if (!Texts.id(answer.body()).equals(id)) {
            throw ShopTrouble.unavailable(
                    "The shop answered with another order than it was asked for. Have its cache leave /wp-json/ alone.");
        }
        return found(answer.body());
    }

    /** An order that the page lacks is asked for alone, since a listing leaves out one whose status no plugin knows any more. */
    ShopApi.OrderPage page(List<String> ids) {
        List<Node> orders = ids.size() > 1 ? wholeOrNone(ids) : List.of();
        Map<String, Node> byId = orders.stream().collect(toMap(Texts::id, order -> order, (one, same) -> one));
        return place -> ShopTrouble.caughtInAPage(() ->
                Optional.ofNullable(byId.get(ids.get(place))).map(this::found).orElseGet(() -> read(ids.get(place))));
    }

    /** @param fields empty for all */
    List<Node> listed(List<String> ids, String statuses, String fields) {
        var query = new HashMap<String, Object>(
                Map.of("include", String.join(",", ids), "status", statuses, "per_page", ids.size(), "dp", PLACES));
        if (!fields.isEmpty()) {
            query.put("_fields", fields);
        }
        return ids.isEmpty() ? List.of() : api.get("/orders", query).body().items();
    }

    static boolean cameByCheckout(Node order) {
        return Set.of("checkout", "store-api").contains(Words.text(Texts.of(order, "created_via")));
    }

    /** If the page is too large, each of its orders is read alone. */
    private List<Node> wholeOrNone(List<String> ids) {
        List<Node> orders = ShopTrouble.unlessTooLarge(
                        () -> listed(ids, new ShopFacts(api).statuses(ShopFacts.TRASH), ""))
                .orElse(List.of());
        new VirtualProducts(api).lookUp(orders);
        return orders;
    }

    private OrderAnswer found(Node order) {
        var facts = new ShopFacts(api);
        var parties = new Parties(order);
        var lines = new LineReader(order, new VirtualProducts(api).linesOf(order));
        List<StatedLine> sold = lines.ofTheOrder();
        String id = Texts.id(order);
        String currency = order.text("currency");
        String shopCurrency = facts.store().currency();
        StatedOrder.Payment payment = paymentOf(order);
        var stated = new StatedOrder(
                Platform.WOOCOMMERCE,
                id,
                "#" + requireNonNullElse(Texts.of(order, "number"), id).replaceFirst("^#", ""),
                Digest.of(Texts.of(order, "order_key")),
                Texts.time(order, "created"),
                Texts.time(order, "modified"),
                facts.site().zone(),
                currency,
                shopCurrency,
                new Plugins(Meta.of(order)).rate(currency, shopCurrency),
                stageOf(order),
                Texts.time(order, "modified"),
                payment.gateway().manual() && cameByCheckout(order),
                order.decimal("total"),
                order.decimal("total_tax"),
                BigDecimal.ZERO,
                sold,
                payment,
                shippedAt(order),
                refundsOf(order, lines),
                List.of(),
                invoiceNumbers(order, sold),
                parties.buyer(),
                parties.details(),
                parties.circumstances(facts.seller(), sold.stream().anyMatch(StatedLine::needsShipping)),
                lines.gap().orElse(null),
                null,
                lines.notes());
        return new OrderAnswer.Found(stated, OrderListing.itemOf(order).fingerprint(), Instant.MAX);
    }

    /** A plugin's own status counts as taken once the shop has acted on the order, by taking its stock or completing it. */
    private static Stage stageOf(Node order) {
        return switch (order.text("status")) {
            case "pending", "checkout-draft", "auto-draft" -> Stage.AWAITED;
            case "on-hold", "processing", "completed" -> Stage.TAKEN;
            case "cancelled" -> Stage.CANCELLED;
            case "failed" -> Stage.FAILED;
            case "refunded" -> Stage.REFUNDED;
            case ShopFacts.TRASH -> Stage.TRASHED;
            default ->
                Stream.of("paid", "completed").anyMatch(event -> Texts.timeOrNull(order, event) != null)
                                || order.list("line_items").stream()
                                        .anyMatch(line -> Meta.of(line).count("_reduced_stock") > 0)
                        ? Stage.TAKEN
                        : Stage.AWAITED;
        };
    }

    /** An order that is set back to processing keeps its date of completion. */
    private static @Nullable Instant shippedAt(Node order) {
        return order.text("status").equals("processing") ? null : Texts.timeOrNull(order, "completed");
    }

    private static StatedOrder.Payment paymentOf(Node order) {
        String gateway = Texts.of(order, "payment_method");
        PaidBy manually = MANUAL.get(Words.text(gateway));
        String reference = Texts.of(order, "transaction_id");
        return new StatedOrder.Payment(
                new StatedOrder.Gateway(gateway, requireNonNullElse(manually, PaidBy.ONLINE), manually != null),
                Texts.timeOrNull(order, "paid"),
                reference != null ? reference : new Plugins(Meta.of(order)).paymentReference(),
                null);
    }

    private static Map<String, String> invoiceNumbers(Node order, List<StatedLine> lines) {
        return new Plugins(Meta.of(order))
                .invoiceNumber()
                .map(number -> lines.stream().collect(toMap(StatedLine::id, line -> number, (one, same) -> one)))
                .orElse(Map.of());
    }

    private List<StatedRefund> refundsOf(Node order, LineReader lines) {
        Set<String> listed = refundIdsOf(order);
        List<Node> refunds = listed.isEmpty()
                ? List.of()
                : api.all("/orders/" + Texts.id(order) + "/refunds", Map.of("dp", PLACES), "refunds");
        if (!refunds.stream()
                .map(Texts::id)
                .sorted()
                .toList()
                .equals(listed.stream().sorted().toList())) {
            throw ShopTrouble.unavailable("Its refunds changed while it was being read.");
        }

        return refunds.stream()
                .sorted(Comparator.<Node, Instant>comparing(refund -> Texts.time(refund, "created"))
                        .thenComparing(refund -> new BigInteger(Texts.id(refund))))
                .map(refund -> new StatedRefund(
                        Texts.id(refund),
                        Texts.time(refund, "created"),
                        refund.decimal("amount"),
                        lines.ofRefund(refund),
                        progressOf(refund, order),
                        new Plugins(Meta.of(refund)).refundReference(),
                        null,
                        null))
                .toList();
    }

    /** A refund is stored before its gateway is asked. Only afterwards does the order's date move and, in later versions, the refund get its type. */
    private static StatedRefund.Progress progressOf(Node refund, Node order) {
        if (refund.flag("refunded_payment")
                || Meta.of(refund).text("_refund_type").isPresent()) {
            return StatedRefund.Progress.FINISHED;
        }
        return Texts.time(refund, "created").isAfter(Texts.time(order, "modified"))
                ? StatedRefund.Progress.UNDER_WAY
                : StatedRefund.Progress.UNCERTAIN;
    }

    static Set<String> refundIdsOf(Node order) {
        return order.list("refunds").stream().map(Texts::id).collect(toSet());
    }
}
