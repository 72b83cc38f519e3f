package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Does in the practice shop what was done in a real store, and compares the books with what Shopify answered there.
 * No recording shows the sales ledger, so this checks totals and not how Shopify files them.
 */
@ParameterizedClass
@EnumSource(Watching.class)
class RecordingsTest extends BooksCase {

    /** Most of the recorded orders were never paid. */
    @BeforeEach
    void invoiceEveryOrder() {
        configure(settings -> settings.put("invoiceOn", "created"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pendingNoTax", "paidTaxShipping", "fixedDiscount", "authorization", "presentmentMoney"})
    void placingAnOrder(String name) {
        Recording step = Recording.named("order-create-math-matrix").at("cases/" + name);
        place(step.at("variables/order"));
        end();

        Recording order = step.reply("orderCreate/order");
        assertTotals(order);
        assertThat(paid("payment", "amount")).isEqualByComparingTo(order.money("totalReceivedSet"));
        assertThat(paid("payment", "shopAmount")).isEqualByComparingTo(order.shopMoney("totalReceivedSet"));
        assertReserved(order.each("lineItems"), "quantity");
    }

    @Test
    void editingATaxedLineDown() {
        Recording steps = Recording.named("order-edit-money-math").at("cases/taxed");
        var order = place(steps.at("create/variables/order"));
        Recording line = steps.at("create/variables/order/lineItems/0");
        int removed = line.number("quantity") - steps.number("setQuantity/variables/quantity");
        then(() -> order.edit(edit -> edit.remove(line.text("title"), removed)));

        assertEdited(steps);
    }

    @Test
    void editingADiscountIn() {
        Recording steps = Recording.named("order-edit-money-math").at("cases/discount");
        var order = place(steps.at("create/variables/order"));
        String discount = steps.text("addLineItemDiscount/variables/discount/fixedValue/amount");
        then(() -> order.edit(edit -> edit.discount(steps.text("create/variables/order/lineItems/0/title"), discount)));

        assertEdited(steps);
    }

    @Test
    void editingOneLineDownAndAnotherIn() {
        Recording steps = Recording.named("order-edit-commit-history-and-fulfillment-orders");
        Recording line = steps.at("begin").reply("orderEditBegin/calculatedOrder/lineItems/nodes/0");
        Recording added = steps.at("addVariant").reply("orderEditAddVariant/calculatedLineItem");
        int removed = line.number("quantity") - steps.number("setQuantity/variables/quantity");
        var order = shop.place(goods(line, "originalUnitPriceSet"));
        then(() ->
                order.edit(edit -> edit.remove(line.text("title"), removed).add(goods(added, "originalUnitPriceSet"))));

        Recording after = steps.at("downstreamRead").reply("order");
        assertThat(net("total")).isEqualByComparingTo(after.money("currentTotalPriceSet"));
        assertReserved(after.each("lineItems"), "currentQuantity");
    }

    @Test
    void editingALineOut() {
        Recording steps = Recording.named("order-edit-existing-order-zero-removal");
        List<Recording> lines =
                steps.at("mutation").reply("orderEditBegin/calculatedOrder").each("lineItems");
        String title = steps.at("setZero")
                .reply("orderEditSetQuantity/calculatedLineItem")
                .text("title");
        int had = lines.stream()
                .filter(line -> line.text("title").equals(title))
                .findFirst()
                .orElseThrow()
                .number("quantity");
        var order = shop.place(basket(
                lines.stream().map(line -> goods(line, "originalUnitPriceSet")).toList()));
        then(() -> order.edit(edit -> edit.remove(title, had - steps.number("setZero/variables/quantity"))));

        List<Recording> left = steps.at("downstreamRead").reply("order").each("lineItems");
        assertReserved(left, "currentQuantity");
        assertThat(net("total"))
                .isEqualByComparingTo(sum(left.stream()
                        .map(line -> line.money("originalUnitPriceSet")
                                .multiply(BigDecimal.valueOf(line.number("currentQuantity"))))));
    }

    @Test
    void payingAndRefundingInAnotherCurrency() {
        Recording steps = Recording.named("money-bag-presentment-parity");
        Recording placed = steps.at("orderCreate").reply("orderCreate/order");
        Recording payment = steps.at("markAsPaid").reply("orderMarkAsPaid/order/transactions/0");
        Recording refund = steps.at("refund").reply("refundCreate/refund");
        var order = place(steps.at("orderCreate/variables/order"));
        // The day's rate is nobody's input, and shows only in the reply.
        then(() -> order.exchangeRate(payment.rate("amountSet")).pay());

        assertThat(net("shopTotal")).isEqualByComparingTo(placed.shopMoney("currentTotalPriceSet"));
        assertThat(net("shopTax")).isEqualByComparingTo(placed.shopMoney("totalTaxSet"));
        assertThat(paid("payment", "amount")).isEqualByComparingTo(payment.money("amountSet"));
        assertThat(paid("payment", "fxDifference"))
                .isEqualByComparingTo(payment.shopMoney("amountSet").subtract(placed.shopMoney("totalPriceSet")));

        then(() -> order.exchangeRate(refund.rate("totalRefundedSet"))
                .refundAmount(steps.text("refund/variables/input/transactions/0/amount")));

        assertThat(net("total"))
                .isEqualByComparingTo(placed.money("totalPriceSet").subtract(refund.money("totalRefundedSet")));
        assertThat(net("shopTotal").add(paid("payment|refund", "fxDifference")))
                .as("the documents and the exchange differences come to the cash")
                .isEqualByComparingTo(payment.shopMoney("amountSet").subtract(refund.shopMoney("totalRefundedSet")));
    }

    /** These begin after the order was placed: it is made of what the refund names, and other goods up to its payment. */
    @ParameterizedTest
    @ValueSource(strings = {"refund-create-full-parity", "refund-create-partial-shipping-restock-parity"})
    void refundingALineAndShipping(String name) {
        Recording steps = Recording.named(name);
        Recording input = steps.at("variables/input");
        Recording after = steps.at("downstreamRead").reply("order");
        BigDecimal received = after.money("transactions/0/amountSet");
        BigDecimal line = steps.at("mutation")
                .reply("refundCreate/refund/refundLineItems/nodes/0")
                .money("subtotalSet");
        BigDecimal shipping = input.at("shipping").has("amount")
                ? new BigDecimal(input.text("shipping/amount"))
                : received.subtract(line);
        var order = shop.place(
                        item("REFUNDED", 1, line.toPlainString()),
                        shipping(shipping.toPlainString()),
                        item(
                                "KEPT",
                                1,
                                received.subtract(line).subtract(shipping).toPlainString()))
                .pay();
        then(() -> order.refund(refund -> refund.units("REFUNDED", input.number("refundLineItems/0/quantity"))
                .shipping()
                .paying(input.text("transactions/0/amount"))));

        assertThat(sum(books.data("credit_note.issued"), "total"))
                .isEqualByComparingTo(after.money("totalRefundedSet"));
        assertThat(paid("refund", "amount")).isEqualByComparingTo(after.money("transactions/1/amountSet"));
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void cancellingAPaidOrder() {
        Recording after = Recording.named("cancelled-order-totals").at("paidWithRefund");
        then(shop.place(item("MUG", 1, after.price("totalReceivedSet"))).pay()::cancel);

        assertThat(net("total")).isEqualByComparingTo(after.money("currentTotalPriceSet"));
        assertThat(paid("refund", "amount")).isEqualByComparingTo(after.money("totalRefundedSet"));
        assertThat(paid("payment", "amount").subtract(paid("refund", "amount")))
                .isEqualByComparingTo(after.money("netPaymentSet"));
    }

    /** What it had cost was not recorded, and makes no difference. */
    @Test
    void cancellingAnUnpaidOrder() {
        Recording after = Recording.named("cancelled-order-totals").at("unpaid");
        then(shop.place(item("MUG", 1, "10.00"))::cancel);

        assertThat(books.documents()).hasSize(2);
        assertThat(net("total")).isEqualByComparingTo(after.money("currentTotalPriceSet"));
    }

    /** No total was recorded once the return was open, so its fee is not played and the total is the one before. */
    @Test
    void shippingAndOpeningAReturn() {
        Recording steps = Recording.named("return-shipping-fee-recorded");
        Recording input = steps.at("setup/orderCreate/variables/order");
        String title = input.text("lineItems/0/title");
        int shipped = steps.number(
                "setup/fulfillmentCreate/variables/fulfillment/lineItemsByFulfillmentOrder/0/fulfillmentOrderLineItems/0/quantity");
        var order = place(input);
        then(
                () -> order.fulfil(title, shipped),
                () -> order.openReturn(
                        title, steps.number("returnCreate/variables/returnInput/returnLineItems/0/quantity")));

        Recording after = steps.at("setup/orderReadAfterFulfillment").reply("order");
        assertThat(net("total")).isEqualByComparingTo(after.money("currentTotalPriceSet"));
        assertThat(books.stock())
                .containsExactly(
                        title + " " + after.number("fulfillmentOrders/nodes/0/lineItems/nodes/0/remainingQuantity")
                                + " " + -after.number("fulfillments/0/fulfillmentLineItems/nodes/0/quantity"));
        assertThat(books.status(order)).isEqualTo("waiting");
    }

    /** It has units and no prices. */
    @Test
    void processingAReturnThatIsNotRestocked() {
        Recording steps = Recording.named("dispose-then-process-without-refund").at("steps");
        int units = steps.at("1/variables/input").each("returnLineItems").stream()
                .mapToInt(line -> line.number("quantity"))
                .sum();
        boolean restock =
                steps.text("0/variables/dispositionInputs/0/dispositionType").equals("RESTOCKED");
        var returned = shop.place(item("MUG", units, "10.00")).fulfil().openReturn();
        then(restock ? returned::restock : returned::discard, returned::process);

        int gone = 0;
        for (Recording line : steps.at("1/data/returnProcess/return/reverseFulfillmentOrders/nodes/0")
                .each("lineItems")) {
            gone += line.number("totalQuantity")
                    - line.each("dispositions").stream()
                            .filter(disposition -> disposition.text("type").equals("RESTOCKED"))
                            .mapToInt(disposition -> disposition.number("quantity"))
                            .sum();
        }
        assertThat(books.stock()).containsExactly("MUG 0 " + -gone);
        assertThat(books.payments()).isEmpty();
    }

    /** Places the order that an {@code orderCreate} input describes, as a real one and not as a test. */
    private PracticeOrder place(Recording input) {
        Basket basket = basket(Stream.concat(
                        input.each("lineItems").stream().map(line -> taxed(goods(line, "priceSet"), line)),
                        input.each("shippingLines").stream().map(line -> taxed(shipping(line.price("priceSet")), line)))
                .toList());
        if (input.has("presentmentCurrency")) {
            basket.currency(input.text("presentmentCurrency"), input.rate("lineItems/0/priceSet"));
        }
        if (input.has("discountCode")) {
            basket.discount(input.price("discountCode/itemFixedDiscountCode/amountSet"));
        }
        PracticeOrder order = shop.currency(input.text("currency")).place(basket);
        for (Recording transaction : input.each("transactions")) {
            if (transaction.text("kind").equals("SALE")) {
                order.pay(transaction.price("amountSet"), transaction.text("gateway"));
            } else {
                order.authorise();
            }
        }
        return order;
    }

    /** Not every recording has SKUs, so the title stands for one. */
    private static Item goods(Recording line, String price) {
        return item(line.text("title"), line.number("quantity"), line.price(price));
    }

    private static Item taxed(Item untaxed, Recording line) {
        Item item = untaxed;
        for (Recording tax : line.each("taxLines")) {
            item = item.taxed(tax.text("title"), tax.text("rate"), tax.price("priceSet"));
        }
        return item;
    }

    private void assertEdited(Recording steps) {
        Recording before = steps.at("create").reply("orderCreate/order");
        Recording after = steps.at("downstreamRead").reply("order");
        assertThat(sum(books.data("invoice.issued"), "total"))
                .isEqualByComparingTo(before.money("currentTotalPriceSet"));
        assertTotals(after);
        assertReserved(after.each("lineItems"), "currentQuantity");
    }

    private void assertTotals(Recording order) {
        assertThat(net("total")).isEqualByComparingTo(order.money("currentTotalPriceSet"));
        assertThat(net("tax")).isEqualByComparingTo(order.money("currentTotalTaxSet"));
        assertThat(net("shopTotal")).isEqualByComparingTo(order.shopMoney("currentTotalPriceSet"));
    }

    private void assertReserved(List<Recording> lines, String quantity) {
        assertThat(books.stock())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(lines.stream()
                        .filter(line -> line.number(quantity) > 0)
                        .map(line -> line.text("title") + " " + line.number(quantity) + " 0")
                        .toList());
    }

    /** Invoices less credit notes. */
    private BigDecimal net(String field) {
        return sum(books.data("invoice.issued"), field).subtract(sum(books.data("credit_note.issued"), field));
    }

    private BigDecimal paid(String kinds, String field) {
        return sum(
                books.data("payment.recorded").stream()
                        .filter(data -> data.path("kind").asString().matches(kinds))
                        .toList(),
                field);
    }

    private static BigDecimal sum(List<JsonNode> entries, String field) {
        return sum(entries.stream().map(data -> new BigDecimal(data.path(field).asString())));
    }

    private static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
