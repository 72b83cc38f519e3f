package dev.bookonce.storefront.prestashop;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedOrder.Stage;
import dev.bookonce.ledger.snapshot.StatedRefund;
import dev.bookonce.storefront.Fingerprints;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one order of its rows. */
record OrderReader(Row order, PageOfOrders page, ShopFacts facts) {
    private static final MathContext DIGITS = new MathContext(14);

    /** If the page is too large, each of its orders is read alone. */
    static ShopApi.OrderPage page(Webservice api, List<String> ids) {
        Optional<PageOfOrders> whole = ShopTrouble.unlessTooLarge(() -> new PageOfOrders(api, ids));
        return place -> ShopTrouble.caughtInAPage(
                () -> whole.map(page -> answer(api, page, ids.get(place))).orElseGet(() -> read(api, ids.get(place))));
    }

    static OrderAnswer read(Webservice api, String id) {
        return answer(api, new PageOfOrders(api, List.of(id)), id);
    }

    private static OrderAnswer answer(Webservice api, PageOfOrders page, String id) {
        return page.order(id)
                .map(order -> new OrderReader(order, page, new ShopFacts(api)))
                .<OrderAnswer>map(reader -> new OrderAnswer.Found(reader.stated(), reader.fingerprint(), Instant.MAX))
                .orElse(new OrderAnswer.Gone("PrestaShop has no such order in this shop."));
    }

    private StatedOrder stated() {
        LocalTimes times = facts.configuration().times();
        String currency = facts.currency(order, "id_currency");
        BigDecimal cent = Money.ZERO.writtenIn(currency).ulp();
        var taxes = new TaxSplit(facts, cent);
        List<StatedLine> fullPrice = new LineReader(order, page, taxes).beforeVouchers();
        var slips = new SlipReader(
                order,
                page,
                fullPrice.stream().collect(toMap(StatedLine::id, line -> line, (one, same) -> one)),
                times,
                currency);
        List<StatedRefund> refunds = slips.refunds();
        List<StatedLine> withoutSlip = slips.withoutSlip();
        var history = new StatusHistory(order, page.historyOf(order), facts);
        var payments = new SharedPayments(order, page, facts);
        var parties = new Parties(order, page, facts);
        Vouchers.Lowered lowered = new Vouchers(order, page, taxes, fullPrice).takenOff();
        BigDecimal total = order.amount("total_paid_tax_incl");
        String reference = requireNonNullElse(order.text("reference"), "#" + order.id());
        return new StatedOrder(
                Platform.PRESTASHOP,
                order.id(),
                reference,
                Digest.of(order.text("id_cart"), order.text("secure_key")),
                times.of(order, "date_add"),
                times.changedAt(order),
                times.zone(),
                currency,
                facts.shopCurrency(),
                rate(),
                history.stage() == Stage.REFUNDED && refunds.isEmpty() && withoutSlip.isEmpty()
                        ? Stage.SAID_TO_BE_REFUNDED
                        : history.stage(),
                history.since(),
                history.wasEverTaken(),
                total,
                total.subtract(order.amount("total_paid_tax_excl")),
                // Its lines are rounded in one way, and its totals in another.
                cent.multiply(BigDecimal.valueOf(fullPrice.size() + 1L)),
                lowered.lines(),
                new StatedOrder.Payment(payments.gateway(), history.first("paid"), null, payments.parts()),
                history.shipped(),
                refunds,
                withoutSlip,
                invoiceNumbers(fullPrice),
                parties.buyer(),
                parties.details(),
                parties.circumstances(fullPrice.stream().anyMatch(StatedLine::needsShipping)),
                history.isUnfinished() ? "PrestaShop has not given it a status." : null,
                lowered.guess(),
                List.of());
    }

    private String fingerprint() {
        return Fingerprints.of(Stream.of(
                        page.siblingsOf(order).stream().map(Marks::ofOrder),
                        page.paymentsOf(order).stream().map(Marks::ofPayment),
                        page.slipsOf(order).stream().map(Marks::ofSlip),
                        page.linesOf(order).stream()
                                .filter(line ->
                                        line.amount("total_refunded_tax_incl").signum() > 0)
                                .map(Marks::ofRefundedLine))
                .flatMap(marks -> marks)
                .toList());
    }

    /** A foreign currency whose rate was never set has 1, and so has an order from before the shop's currency was changed. */
    private @Nullable BigDecimal rate() {
        BigDecimal stated = order.amount("conversion_rate");
        return stated.signum() > 0 && stated.compareTo(BigDecimal.ONE) != 0
                ? new BigDecimal(BigDecimal.ONE
                        .divide(stated, DIGITS)
                        .stripTrailingZeros()
                        .toPlainString())
                : null;
    }

    private Map<String, String> invoiceNumbers(List<StatedLine> lines) {
        var numbers = new HashMap<String, String>();
        order.findId("invoice_number").ifPresent(first -> lines.forEach(line -> numbers.put(line.id(), first)));
        page.linesOf(order)
                .forEach(line -> page.invoiceOf(line)
                        .flatMap(invoice -> invoice.findId("number"))
                        .ifPresent(number -> numbers.put(line.id(), number)));
        return numbers;
    }
}
