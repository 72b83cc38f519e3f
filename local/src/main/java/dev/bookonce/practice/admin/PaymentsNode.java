package dev.bookonce.practice.admin;

import static java.util.Objects.requireNonNull;

import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.PaymentsAccount.Payout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code shopifyPaymentsAccount} field. As at Shopify, a search term that it does not know matches everything. */
record PaymentsNode(PaymentsAccount account) implements Node {
    private static final Pattern ISSUED_SINCE = Pattern.compile("issued_at:>='([^']+)'");
    private static final Pattern OF_PAYOUT = Pattern.compile("payments_transfer_id:(\\d+)");
    private static final Pattern FROM_ID = Pattern.compile("(?<!\\S)id:>=(\\d+)");

    private record Listed(Movement movement, @Nullable String payoutId) {}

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
        Stream<Listed> paid = account.payouts().stream()
                .filter(payout -> payout.status() != Status.FAILED
                        && payoutId.orElse(payout.id()).equals(payout.id()))
                .flatMap(payout -> payout.movements().stream().map(movement -> new Listed(movement, payout.id())));
        Stream<Listed> unpaid = account.unpaid().stream()
                .filter(movement -> payoutId.isEmpty())
                .map(movement -> new Listed(movement, null));
        return Page.over(
                        Stream.concat(paid, unpaid)
                                .filter(each -> Long.parseLong(each.movement().id()) >= from)
                                .sorted(Comparator.comparing(
                                        each -> each.movement().id()))
                                .toList(),
                        PaymentsNode::transaction)
                .given(arguments);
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

    private static Node transaction(Listed listed) {
        Movement moved = listed.movement();
        return field -> switch (field) {
            case "id" -> Ids.gid("ShopifyPaymentsBalanceTransaction", moved.id());
            case "type" -> moved.type();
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
                        listed.payoutId() == null
                                ? Map.of()
                                : Map.of("id", Ids.gid("ShopifyPaymentsPayout", listed.payoutId())));
            default -> throw Node.unknown(field);
        };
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
