package dev.bookonce.shopify.admin;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Page;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.shopify.Node;
import dev.bookonce.shopify.ShopifyIds;
import dev.bookonce.shopify.ShopifyTrouble;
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
import org.jspecify.annotations.Nullable;

/** Reads a shop's payouts, and the transactions that they are made of. */
public record ShopifyPayments(AdminApi api) {
    private static final List<String> SCOPES =
            List.of("read_shopify_payments_accounts", "read_shopify_payments_payouts");

    public enum Status {
        PAID,
        FAILED,
        UNDER_WAY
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

    /** @param transactionId that of the order's payment or refund, if it is one */
    public record BalanceTransaction(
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
    public Optional<Page<Listed>> payouts(Instant from, @Nullable String after) {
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

    /**
     * A filter that Shopify does not take gives only a warning, so each transaction's payout and id are checked here.
     *
     * @param next the lowest id that has not been read
     */
    public Page<BalanceTransaction> transactions(String payoutId, @Nullable String next) {
        var from = new BigInteger(requireNonNullElse(next, "0"));
        Node page = api.call(
                        Query.BALANCE_TRANSACTIONS,
                        Map.of("query", "payments_transfer_id:" + payoutId + " id:>=" + from))
                .get("shopifyPaymentsAccount")
                .get("balanceTransactions");
        var own = new ArrayList<BalanceTransaction>();
        for (Node node : page.list("nodes")) {
            var id = new BigInteger(numberOf(node));
            if (id.compareTo(from) < 0) {
                throw ShopifyTrouble.unavailable("Shopify does not list its transactions in the order of their ids.");
            }
            from = id.add(BigInteger.ONE);
            if (node.get("associatedPayout").find("id").isPresent() && payoutId.equals(node.idOf("associatedPayout"))) {
                own.add(transaction(node));
            }
        }
        return new Page<>(own, page.get("pageInfo").flag("hasNextPage") ? from.toString() : null);
    }

    private static Listed listed(Node payout, Node shop) {
        Money net = money(payout.get("net"));
        Status status = switch (payout.text("status")) {
            case "PAID" -> Status.PAID;
            case "FAILED", "CANCELED" -> Status.FAILED;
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

    private static BalanceTransaction transaction(Node node) {
        return new BalanceTransaction(
                node.text("type"),
                node.time("transactionDate"),
                money(node.get("amount")),
                money(node.get("net")),
                node.find("sourceOrderTransactionId")
                        .map(id -> ShopifyIds.parse(id.json()).orElseThrow(() -> node.garbled(id.name())))
                        .orElse(null),
                node.find("associatedOrder").map(ShopifyPayments::numberOf).orElse(null),
                node.find("associatedOrder").map(order -> order.text("name")).orElse(null));
    }

    private static String numberOf(Node node) {
        return ShopifyIds.parse(node.id()).orElseThrow(() -> node.garbled("id"));
    }

    private static Money money(Node money) {
        return new Money(money.decimal("amount"), money.text("currencyCode"));
    }
}
