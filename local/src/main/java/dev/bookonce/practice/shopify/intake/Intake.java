package dev.bookonce.practice.shopify.intake;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Brings an order up to what a file says of it. The ledger only grows, so what an earlier file gave keeps its ids. */
public final class Intake {
    private Intake() {}

    /**
     * Returns the order as it should now be, which is the known one if the file has no news.
     *
     * @throws IllegalArgumentException naming the field, if the file is not an order
     */
    public static OrderState read(
            OrderFile orderFile, String shopCurrency, Function<String, Optional<OrderState>> orders) {
        Field file = Field.parse(orderFile.json());
        String id = idOf(file);
        Instant receivedAt = orderFile.receivedAt().truncatedTo(ChronoUnit.SECONDS);
        Optional<OrderState> known = orders.apply(id);
        OrderState before = known.orElseGet(() -> OrderState.empty(origin(file, id, receivedAt, shopCurrency)));
        Instant updatedAt = file.get("updated_at")
                .timeOr(known.isPresent() ? latest(receivedAt, before.updatedAt()) : before.updatedAt());
        if (known.isPresent() && updatedAt.isBefore(before.updatedAt())) {
            return before;
        }
        var order = new OrderDraft(before, updatedAt, () -> id);
        merge(file, before, order);
        if (file.get("updated_at").isPresent() || !order.state().equals(before)) {
            order.touch();
        }
        return order.state();
    }

    private static void merge(Field file, OrderState before, OrderDraft order) {
        boolean first = before.agreements().isEmpty();
        Instant soldAt = first ? before.origin().createdAt() : order.now();
        var ledger = new FiledLedger(order, before.id());
        var lines = new FiledLines(file, before.id(), before.pricing());
        List<Line> filed = lines.read();
        if (filed.stream().map(Line::id).distinct().count() < filed.size()) {
            throw file.get("line_items").mustBe("a list of lines with different ids");
        }
        filed.forEach(ledger::sell);
        ledger.agree(first ? Agreement.Reason.ORDER : Agreement.Reason.ORDER_EDIT, null, soldAt);
        file.get("refunds").list().forEach(new FiledRefunds(order, ledger, lines)::read);
        removeEditedUnits(file, order, ledger);
        new FiledStock(order, ledger, lines).read(file);
        new FiledPayments(order, ledger, file).read(soldAt);
        order.changeContact(any -> contact(file));
        order.stateTotal(statedTotal(file, order));
        Field cancelledAt = file.get("cancelled_at");
        // An unpaid order that its cancellation has reversed owes nothing, and yet was never paid.
        if (!cancelledAt.isPresent() || order.state().account().paid().signum() > 0) {
            order.noteWhatFellDue();
        }
        if (cancelledAt.isPresent()) {
            order.cancelAt(cancelledAt.timeOr(order.now()));
        }
    }

    /** Units that are gone with no refund to account for them were removed by an edit. */
    private static void removeEditedUnits(Field file, OrderDraft order, FiledLedger ledger) {
        for (Field item : file.get("line_items").list()) {
            if (item.get("id").isPresent() && item.get("current_quantity").isPresent()) {
                int position = ledger.position(item.get("id"));
                var removed = new Units(
                        position,
                        order.lines().get(position).counts().current()
                                - item.get("current_quantity").count());
                if (removed.quantity() > 0) {
                    ledger.takeBack("removal " + order.agreements().size(), removed, ledger.worthOf(removed));
                }
            }
        }
        ledger.agree(Agreement.Reason.ORDER_EDIT, null, order.now());
    }

    private static @Nullable BigDecimal statedTotal(Field file, OrderDraft order) {
        if (file.hasMoney("current_total_price")) {
            return file.money("current_total_price", order.pricing());
        }
        if (!file.hasMoney("total_price")) {
            return null;
        }
        return file.money("total_price", order.pricing())
                .subtract(order.state()
                        .sum(line ->
                                line.sold().total().subtract(line.remaining().total())));
    }

    private static OrderState.Origin origin(Field file, String id, Instant receivedAt, String shopCurrency) {
        String own = file.get("currency")
                .optional()
                .map(code -> code.code("CurrencyCode"))
                .orElse(shopCurrency);
        String presented = file.get("presentment_currency")
                .optional()
                .map(code -> code.code("CurrencyCode"))
                .orElse(own);
        var taxMode = file.get("taxes_included").isTrue() ? Pricing.TaxMode.INCLUDED : Pricing.TaxMode.ADDED;
        Instant createdAt = file.get("created_at").or(file.get("updated_at")).timeOr(receivedAt);
        return new OrderState.Origin(
                id,
                file.get("name").textOr("#" + file.get("order_number").textOr(id)),
                createdAt,
                file.get("test").isTrue() ? OrderState.Source.TEST : OrderState.Source.CHECKOUT,
                new Pricing(own, presented, own.equals(presented) ? BigDecimal.ONE : rate(file), taxMode, List.of()),
                ZERO,
                FiledCheckout.read(file, createdAt));
    }

    private static BigDecimal rate(Field file) {
        Field total = file.get("total_price_set");
        BigDecimal shop = total.get("shop_money").get("amount").decimal();
        BigDecimal presented = total.get("presentment_money").get("amount").decimal();
        return presented.signum() == 0 ? BigDecimal.ONE : shop.divide(presented, MathContext.DECIMAL64);
    }

    private static Contact contact(Field file) {
        return new Contact(
                file.get("email")
                        .or(file.get("contact_email"))
                        .or(file.get("customer").get("email"))
                        .textOrNull(),
                file.get("note").textOrNull(),
                file.get("po_number").textOrNull(),
                null,
                FiledCheckout.address(file.get("billing_address")),
                FiledCheckout.address(file.get("shipping_address")));
    }

    private static Instant latest(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    /** JavaScript rounds a long numeric id but leaves the global id intact, since that is text. */
    private static String idOf(Field file) {
        String number = file.get("id").id();
        String exact =
                String.valueOf(file.get("admin_graphql_api_id").textOrNull()).replace("gid://shopify/Order/", "");
        return exact.matches("[0-9]{1,20}") && Double.valueOf(exact).equals(Double.valueOf(number)) ? exact : number;
    }
}
