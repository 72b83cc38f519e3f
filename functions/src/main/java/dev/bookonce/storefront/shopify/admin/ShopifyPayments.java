package dev.bookonce.storefront.shopify.admin;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Page;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.storefront.shopify.Node;
import dev.bookonce.storefront.shopify.ShopifyIds;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.support.Words;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a shop's payouts, and the transactions that they are made of. */
public record ShopifyPayments(AdminApi api) {
    private static final List<String> SCOPES =
            List.of("read_shopify_payments_accounts", "read_shopify_payments_payouts");

    private static final Set<String> CONCLUDED = Set.of("PAID", "FAILED", "CANCELED");
    private static final Pattern ORDER_IN_LINK = Pattern.compile("/orders/(\\d{1,20})\\b");

    public enum Status {
        PAID,
        /** The bank declined it. */
        FAILED,
        CANCELLED,
        UNDER_WAY;

        public boolean hasFailed() {
            return this == FAILED || this == CANCELLED;
        }
    }

    /**
     * @param net negative for a withdrawal
     * @param zone like {@code shopCurrency}, the shop's as it is now
     */
    public record Listed(
            String id,
            Instant issuedAt,
            Status status,
            Money net,
            @Nullable String reference,
            ZoneId zone,
            String shopCurrency) {
        public LocalDate date() {
            return LocalDate.ofInstant(issuedAt, zone);
        }
    }

    /**
     * One that covers several orders, as Shop Cash does, is given as one for each.
     *
     * @param transactionId that of the order's payment or refund, if it is one
     */
    public record BalanceTransaction(
            String id,
            String type,
            Instant at,
            Money amount,
            Money net,
            @Nullable String transactionId,
            @Nullable String orderId,
            @Nullable String orderName) {}

    /** The scopes that payouts need, and the shop has not granted. */
    public List<String> missingScopes() {
        Set<String> granted =
                api.scopes().orElseGet(() -> Installation.read(api).scopes());
        return SCOPES.stream()
                .filter(scope -> !Installation.grants(granted, scope))
                .toList();
    }

    /** Oldest first. Empty if the shop does not use Shopify Payments. */
    public Optional<List<Listed>> payouts(Instant from) {
        var all = new ArrayList<Listed>();
        String after = null;
        // Each page is a call, which throws once the step's time is up.
        do {
            Optional<Page<Listed>> page = payouts(from, after);
            if (page.isEmpty()) {
                return Optional.empty();
            }
            all.addAll(page.get().items());
            after = page.get().next();
        } while (after != null);
        return Optional.of(all);
    }

    private Optional<Page<Listed>> payouts(Instant from, @Nullable String after) {
        var variables = new TreeMap<String, Object>(
                Map.of("query", "issued_at:>='" + from.truncatedTo(ChronoUnit.SECONDS) + "'"));
        if (after != null) {
            variables.put("after", after);
        }
        Node data = api.call(Query.PAYOUTS, variables);
        return data.find("shopifyPaymentsAccount")
                .filter(account -> account.flag("activated")
                        || !account.get("payouts").list("nodes").isEmpty())
                .map(account -> {
                    Node info = account.get("payouts").get("pageInfo");
                    String next = info.flag("hasNextPage") ? info.text("endCursor") : null;
                    if (next != null && next.equals(after)) {
                        throw info.garbled("endCursor");
                    }
                    return new Page<>(
                            account.get("payouts").list("nodes").stream()
                                    .map(payout -> listed(payout, data.get("shop")))
                                    .filter(payout -> !payout.issuedAt().isBefore(from))
                                    .toList(),
                            next);
                });
    }

    /** @param next the lowest id that has not been read */
    public Page<BalanceTransaction> transactions(String payoutId, @Nullable String next) {
        return transactions(
                "payments_transfer_id:" + payoutId,
                next,
                node -> node.get("associatedPayout").find("id").isPresent()
                        && payoutId.equals(node.idOf("associatedPayout")));
    }

    /** Those since a moment that are in no payout that has been paid or has failed. One of test mode never will be. */
    public Page<BalanceTransaction> notPaidOut(Instant from, @Nullable String next) {
        return transactions(
                "-payout_status:paid processed_at:>='" + from.truncatedTo(ChronoUnit.SECONDS) + "'",
                next,
                node -> !CONCLUDED.contains(
                                Words.text(node.get("associatedPayout").textOrNull("status")))
                        && !node.flag("test")
                        && !node.time("transactionDate").isBefore(from));
    }

    /** A filter that Shopify does not take gives only a warning, so each transaction and its id are checked here. */
    private Page<BalanceTransaction> transactions(String filter, @Nullable String next, Predicate<Node> wanted) {
        var from = new BigInteger(requireNonNullElse(next, "0"));
        Node page = api.call(Query.BALANCE_TRANSACTIONS, Map.of("query", filter + " id:>=" + from))
                .get("shopifyPaymentsAccount")
                .get("balanceTransactions");
        var found = new ArrayList<BalanceTransaction>();
        for (Node node : page.list("nodes")) {
            var id = new BigInteger(numberOf(node));
            if (id.compareTo(from) < 0) {
                throw ShopifyTrouble.unavailable("Shopify does not list its transactions in the order of their ids.");
            }
            from = id.add(BigInteger.ONE);
            // A transfer is the payout itself, and no part of it.
            if (wanted.test(node) && !node.text("type").equals("TRANSFER")) {
                found.addAll(byOrder(node));
            }
        }
        return new Page<>(found, page.get("pageInfo").flag("hasNextPage") ? from.toString() : null);
    }

    private static Listed listed(Node payout, Node shop) {
        Money net = money(payout.get("net"));
        Status status = switch (payout.text("status")) {
            case "PAID" -> Status.PAID;
            case "FAILED" -> Status.FAILED;
            case "CANCELED" -> Status.CANCELLED;
            default -> Status.UNDER_WAY;
        };
        // Shopify does not say which sign a withdrawal has.
        return new Listed(
                numberOf(payout),
                payout.time("issuedAt"),
                status,
                payout.text("transactionType").equals("WITHDRAWAL") ? net.abs().negate() : net,
                payout.textOrNull("externalTraceId"),
                shop.zone("ianaTimezone"),
                shop.text("currencyCode"));
    }

    /** What the orders that it names leave unexplained stays with the transaction itself. */
    private static List<BalanceTransaction> byOrder(Node node) {
        Money amount = money(node.get("amount"));
        Money net = money(node.get("net"));
        var shares = new ArrayList<BalanceTransaction>();
        for (Node order : node.list("adjustmentsOrders")) {
            shares.add(new BalanceTransaction(
                    numberOf(node) + "-" + (shares.size() + 1),
                    node.text("type"),
                    node.time("transactionDate"),
                    share(order.get("amount"), amount),
                    share(order.get("net"), net),
                    transactionId(order.get("orderTransactionId")),
                    ORDER_IN_LINK
                            .matcher(order.text("link"))
                            .results()
                            .findFirst()
                            .flatMap(found -> ShopifyIds.parse(found.group(1)))
                            .orElse(null),
                    order.text("name")));
        }
        Money rest = amount.subtract(Money.sum(shares, BalanceTransaction::amount));
        Money restOfNet = net.subtract(Money.sum(shares, BalanceTransaction::net));
        if (shares.isEmpty() || rest.signum() != 0 || restOfNet.signum() != 0) {
            shares.add(new BalanceTransaction(
                    numberOf(node),
                    node.text("type"),
                    node.time("transactionDate"),
                    rest,
                    restOfNet,
                    node.find("sourceOrderTransactionId")
                            .map(ShopifyPayments::transactionId)
                            .orElse(null),
                    node.find("associatedOrder").map(ShopifyPayments::numberOf).orElse(null),
                    node.find("associatedOrder")
                            .map(order -> order.text("name"))
                            .orElse(null)));
        }
        return shares;
    }

    /** Shopify does not say which sign an order's share of a debit has, so it gets that of the whole. */
    private static Money share(Node part, Money whole) {
        Money size = money(part).abs();
        if (!size.currency().equals(whole.currency())) {
            throw part.garbled("currencyCode");
        }
        return whole.signum() < 0 ? size.negate() : size;
    }

    private static String transactionId(Node id) {
        return ShopifyIds.parse(id.json()).orElseThrow(() -> id.garbled(id.name()));
    }

    private static String numberOf(Node node) {
        return ShopifyIds.parse(node.id()).orElseThrow(() -> node.garbled("id"));
    }

    private static Money money(Node money) {
        return new Money(money.decimal("amount"), money.text("currencyCode"));
    }
}
