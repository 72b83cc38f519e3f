package dev.bookonce.practice.shopify.admin;

import static java.util.Objects.requireNonNull;

import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.PaymentsAccount.Payout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code shopifyPaymentsAccount} field. As at Shopify, a search term that it does not know matches everything. */
record PaymentsNode(PaymentsAccount account) implements Node {
    private static final Pattern ISSUED_SINCE = Pattern.compile("issued_at:>='([^']+)'");
    private static final Pattern OF_PAYOUT = Pattern.compile("payments_transfer_id:(\\d+)");
    private static final Pattern NOT_PAID = Pattern.compile("-payout_status:(paid)");
    private static final Pattern FROM_ID = Pattern.compile("(?<!\\S)id:>=(\\d+)");

    private record Listed(Movement movement, @Nullable Payout payout) {}

    @Override
    public Object get(String field) {
        return switch (field) {
            case "activated" -> true;
            case "payouts" -> (WithArguments) this::payouts;
            case "balanceTransactions" -> (WithArguments) this::transactions;
            default -> throw Node.unknown(field);
        };
    }

    private @Nullable Object payouts(Map<String, Object> arguments) {
        Instant since = term(ISSUED_SINCE, arguments).map(Instant::parse).orElse(Instant.MIN);
        return Page.over(
                        account.payouts().stream()
                                .filter(payout -> !payout.issuedAt().isBefore(since))
                                .toList(),
                        PaymentsNode::payout)
                .given(arguments);
    }

    private @Nullable Object transactions(Map<String, Object> arguments) {
        Optional<String> payoutId = term(OF_PAYOUT, arguments);
        long from = term(FROM_ID, arguments).map(Long::parseLong).orElse(0L);
        boolean notPaid = term(NOT_PAID, arguments).isPresent();
        if (notPaid) {
            account.takeIn();
        }
        Stream<Listed> paid = account.payouts().stream()
                .filter(payout -> account.keepsItsMovements(payout)
                        && payoutId.orElse(payout.id()).equals(payout.id())
                        && !(notPaid && payout.status() == Status.PAID))
                .flatMap(payout -> Stream.concat(payout.movements().stream(), Stream.of(transfer(payout)))
                        .map(movement -> new Listed(movement, payout)));
        Stream<Listed> unpaid = Stream.concat(account.unpaid().stream(), account.ofTestMode().stream())
                .filter(movement -> payoutId.isEmpty())
                .map(movement -> new Listed(movement, null));
        return Page.over(
                        Stream.concat(paid, unpaid)
                                .filter(each -> Long.parseLong(each.movement().id()) >= from)
                                .sorted(Comparator.comparing(
                                        each -> each.movement().id()))
                                .toList(),
                        this::transaction)
                .given(arguments);
    }

    /** Shopify lists a payout among its own transactions, as a transfer that cancels their sum. */
    private static Movement transfer(Payout payout) {
        return new Movement(
                payout.id(),
                "TRANSFER",
                payout.issuedAt(),
                payout.currency(),
                payout.net().negate(),
                BigDecimal.ZERO,
                null,
                null,
                null,
                List.of());
    }

    private static Node payout(Payout payout) {
        return Node.of(Map.of(
                "id",
                Ids.gid("ShopifyPaymentsPayout", payout.id()),
                "issuedAt",
                payout.issuedAt().toString(),
                "status",
                payout.status().name(),
                "transactionType",
                payout.net().signum() < 0 ? "WITHDRAWAL" : "DEPOSIT",
                "externalTraceId",
                "TRACE" + payout.id(),
                "net",
                money(payout.net().abs(), payout.currency())));
    }

    private Node transaction(Listed listed) {
        Movement moved = listed.movement();
        Payout payout = listed.payout();
        return field -> switch (field) {
            case "id" -> Ids.gid("ShopifyPaymentsBalanceTransaction", moved.id());
            case "type" -> moved.type();
            case "test" -> account.ofTestMode().contains(moved);
            case "transactionDate" -> moved.at().toString();
            case "amount" -> money(moved.amount(), moved.currency());
            case "net" -> money(moved.net(), moved.currency());
            case "sourceOrderTransactionId" -> moved.source();
            case "associatedOrder" ->
                moved.orderId() == null
                        ? null
                        : Node.of(Map.of(
                                "id", Ids.gid("Order", moved.orderId()), "name", requireNonNull(moved.orderName())));
            case "associatedPayout" ->
                Node.of(
                        payout == null
                                ? Map.of("status", "PENDING")
                                : Map.of(
                                        "id",
                                        Ids.gid("ShopifyPaymentsPayout", payout.id()),
                                        "status",
                                        payout.status().name()));
            case "adjustmentsOrders" ->
                moved.shares().stream().map(PaymentsNode::share).toList();
            default -> throw Node.unknown(field);
        };
    }

    private static Node share(Movement share) {
        return Node.of(Map.of(
                "orderTransactionId",
                requireNonNull(share.source()),
                "name",
                requireNonNull(share.orderName()),
                "link",
                "https://admin.shopify.com/store/practice/orders/" + share.orderId(),
                "amount",
                money(share.amount().abs(), share.currency()),
                "net",
                money(share.net().abs(), share.currency())));
    }

    private static Node money(BigDecimal amount, String currency) {
        return Node.of(Map.of("amount", amount.stripTrailingZeros().toPlainString(), "currencyCode", currency));
    }

    private static Optional<String> term(Pattern term, Map<String, Object> arguments) {
        return term.matcher(String.valueOf(arguments.get("query")))
                .results()
                .findFirst()
                .map(found -> found.group(1));
    }
}
