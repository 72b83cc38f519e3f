package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Dispute;
import dev.bookonce.ledger.snapshot.Hidden;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.Markings;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an order whole, every page of every connection. It is the only way that an order reaches the books. */
final class OrderReader {
    /** These limits keep an order within the size of one row. */
    private static final int MOST_LINES = 2_500;

    private static final int MOST_SALES = 10_000;

    /** The localized fields that hold a tax number. Shopify's other tax fields hold a kind of taxpayer, a use or an email address. */
    private static final Pattern TAX_NUMBER = Pattern.compile("TAX_CREDENTIAL_[A-Z]{2}");

    private final Pages pages;
    private final Node data;
    private final Node order;
    private final MoneyReader money;

    private OrderReader(Pages pages, Node data) {
        this.pages = pages;
        this.data = data;
        order = data.get("order");
        money = new MoneyReader(order.text("presentmentCurrencyCode"), order.text("currencyCode"));
    }

    /** Throws if Shopify gives no whole answer. */
    static OrderAnswer read(AdminApi api, ShopApi.Wanted wanted) {
        return readOn(api, wanted, OptionalPart.askFor(api, Query.ORDER, Map.of("id", gid(wanted.id()))));
    }

    /** @param data the order's first pages, as {@link Query#ORDER} gives them */
    static OrderAnswer readOn(AdminApi api, ShopApi.Wanted wanted, Node data) {
        if (!data.json().has("order")) {
            throw data.garbled("order");
        }
        if (data.find("order").isEmpty()) {
            return missing(api, wanted.createdAt());
        }
        Listing.Item summary = OrderSummary.of(data.get("order"));
        if (!summary.id().equals(wanted.id())) {
            throw ShopTrouble.unavailable("Shopify answered with another order.");
        }
        ZoneId zone = data.get("shop").zone("ianaTimezone");
        OrderSnapshot order = new OrderReader(new Pages(api, summary.updatedAt()), data).snapshot(summary, zone);
        return new OrderAnswer.Found(
                order, summary.fingerprint(), order.createdAt().plus(Installation.RECENT));
    }

    /** {@code order: null} is all that Shopify says of an order that is deleted, not there yet, or too old to show. */
    private static OrderAnswer missing(AdminApi api, @Nullable Instant createdAt) {
        return createdAt == null || Installation.seesOrdersOf(api.scopes(), createdAt, api.now())
                ? new OrderAnswer.Gone("Shopify has no such order, or hides it from an app without read_all_orders.")
                : new OrderAnswer.Hidden(
                        "Shopify does not show orders older than 60 days to an app without the scope read_all_orders.",
                        "Grant the app read_all_orders and retry the order.");
    }

    static String gid(String orderId) {
        return "gid://shopify/Order/" + orderId;
    }

    private OrderSnapshot snapshot(Listing.Item summary, ZoneId zone) {
        List<Transaction> transactions =
                whole("transactions").stream().map(this::transaction).toList();
        // Lines and sales are read first, so that an order that is too large is refused after few calls.
        List<LineItem> lines = pages
                .nodes(order, "lineItems", Query.MORE_LINE_ITEMS, "order", new SizeLimit(MOST_LINES, "lines")::counted)
                .stream()
                .map(OrderReader::line)
                .toList();
        List<Agreement> agreements =
                new SalesReader(pages, order, money, new SizeLimit(MOST_SALES, "sales")).agreements();
        var movements = new MovementReader(pages, order);
        return new OrderSnapshot(
                Platform.SHOPIFY,
                summary.id(),
                order.text("name"),
                order.flag("test"),
                order.time("createdAt"),
                summary.updatedAt(),
                order.findTime("cancelledAt").orElse(null),
                zone,
                money.currency(),
                money.shopCurrency(),
                switch (Words.text(order.textOrNull("displayFinancialStatus"))) {
                    case "PAID" -> OrderSnapshot.Paid.IN_FULL;
                    case "PARTIALLY_REFUNDED", "REFUNDED" -> OrderSnapshot.Paid.AND_REFUNDED;
                    default -> OrderSnapshot.Paid.NOT_IN_FULL;
                },
                money.customers(order, "currentTotalPriceSet"),
                buyer(),
                details(),
                new CircumstancesReader(data, order).read(),
                agreements,
                lines,
                transactions,
                movements.fulfillments(whole("fulfillments")),
                movements.refunds(transactions),
                movements.returns(),
                disputes(),
                Stream.of(Hidden.values()).filter(this::hides).collect(toUnmodifiableSet()),
                Markings.NONE);
    }

    /** For a list that has no pages. Only the count beside it shows that Shopify has cut it short. */
    private List<Node> whole(String field) {
        List<Node> list = order.list(field);
        if (order.find(field + "Count")
                .filter(count -> count.number("count") > list.size())
                .isPresent()) {
            throw ShopTrouble.unavailable("Shopify lists fewer " + field + " than it counts.");
        }
        return list;
    }

    private boolean hides(Hidden part) {
        return switch (part) {
            case EMAIL -> Denials.isMarked(order.json(), "email");
            case BILLING_ADDRESS -> Denials.isMarked(order.json(), "billingAddress");
            case SHIPPING_ADDRESS -> Denials.isMarked(order.json(), "shippingAddress");
            case TAX_ID -> Denials.isMarked(data.json(), "taxed");
            case DISPUTES -> Denials.isMarked(data.json(), "disputed");
            case CUSTOMER, COMPANY, PAYMENT_TERMS, PICK_UP_LOCATION ->
                Stream.of(OptionalPart.values())
                        .anyMatch(optional -> optional.part == part && Denials.isMarked(data.json(), optional.alias));
        };
    }

    /** What Shopify shows of a partly hidden buyer is kept, since tax goes by the country. */
    private Buyer buyer() {
        String taxId = hides(Hidden.TAX_ID)
                ? null
                : data.get("taxed").find("localizedFields").stream()
                        .flatMap(fields -> fields.list("nodes").stream())
                        .filter(field -> TAX_NUMBER.matcher(field.text("key")).matches())
                        .flatMap(field -> Stream.ofNullable(field.textOrNull("value")))
                        .findFirst()
                        .orElse(null);
        return Buyer.at(
                address(order.find("billingAddress")
                        .orElse(new Node(Platform.SHOPIFY, Json.object(), "billingAddress"))),
                taxId);
    }

    private Details details() {
        Address shipping = hides(Hidden.SHIPPING_ADDRESS)
                ? null
                : order.find("shippingAddress").map(OrderReader::address).orElse(null);
        return new Details(order.textOrNull("note"), order.textOrNull("poNumber"), order.textOrNull("email"), shipping);
    }

    private List<Dispute> disputes() {
        return hides(Hidden.DISPUTES)
                ? List.of()
                : data.get("disputed").list("disputes").stream()
                        .map(OrderReader::dispute)
                        .toList();
    }

    private static Dispute dispute(Node dispute) {
        return new Dispute(
                Gid.number(dispute),
                switch (dispute.text("status")) {
                    case "WON" -> Dispute.Status.WON;
                    // A chargeback is prevented by paying the customer back.
                    case "LOST", "ACCEPTED", "CHARGE_REFUNDED", "PREVENTED" -> Dispute.Status.LOST;
                    default -> Dispute.Status.OPEN;
                });
    }

    private static Address address(Node address) {
        return new Address(
                address.textOrNull("name"),
                address.textOrNull("company"),
                address.textOrNull("address1"),
                address.textOrNull("address2"),
                address.textOrNull("city"),
                address.textOrNull("province"),
                address.textOrNull("zip"),
                address.textOrNull("countryCodeV2"));
    }

    private static LineItem line(Node line) {
        return new LineItem(
                Gid.number(line),
                line.textOrNull("sku"),
                Gid.numberOf(line, "variant"),
                line.flag("isGiftCard"),
                line.number("unfulfilledQuantity"),
                line.flag("requiresShipping"),
                line.flag("taxable"));
    }

    private Transaction transaction(Node transaction) {
        String gateway = transaction.textOrNull("gateway");
        boolean manual = transaction.flag("manualPaymentGateway");
        return new Transaction(
                Gid.number(transaction),
                switch (transaction.text("kind")) {
                    case "SALE", "CAPTURE" -> Transaction.Kind.PAYMENT;
                    case "REFUND", "CHANGE" -> Transaction.Kind.REFUND;
                    default -> Transaction.Kind.OTHER;
                },
                switch (transaction.text("status")) {
                    case "SUCCESS" -> Transaction.State.SUCCEEDED;
                    case "FAILURE", "ERROR" -> Transaction.State.FAILED;
                    default -> Transaction.State.PENDING;
                },
                gateway,
                Account.tenderOf(gateway),
                means(gateway, manual),
                manual,
                transaction.findTime("processedAt").orElseGet(() -> transaction.time("createdAt")),
                // The kind says which way the money went.
                money.customers(transaction, "amountSet").abs(),
                money.shops(transaction, "amountSet").abs(),
                rounding(transaction),
                transaction.textOrNull("paymentId"));
    }

    private Money rounding(Node transaction) {
        Money rounding = transaction
                .find("amountRoundingSet")
                .map(found -> money.customers(transaction, "amountRoundingSet"))
                .orElse(Money.ZERO);
        return money.customers(transaction, "amountSet").signum() < 0 ? rounding.negate() : rounding;
    }

    /** A merchant names their manual gateways freely. Nearly all are transfers, apart from Shopify's own for cash. */
    private static PaidBy means(@Nullable String gateway, boolean manual) {
        if (Account.tenderOf(gateway) != Payment.Tender.MONEY) {
            return PaidBy.STORED_VALUE;
        }
        if (Words.text(gateway).matches("(?i)cash(.on.delivery.*)?")) {
            return PaidBy.CASH;
        }
        return manual ? PaidBy.TRANSFER : PaidBy.ONLINE;
    }
}
