package dev.bookonce.ledger.booked;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that was seen to have happened to an order.
 *
 * @param at later than the event before it, so that their order is never in doubt
 * @param refund the refund that it is, or undoes
 * @param money null if none moved
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ObservedEvent(
        Kind kind,
        Instant at,
        List<Entry> entries,
        @Nullable Refunded refund,
        @Nullable Moved money) {
    public enum Kind {
        /** The placement, or an edit. */
        @JsonProperty("sale")
        SALE,
        /** The order was called off before it was paid. */
        @JsonProperty("void")
        VOID,
        /** The shop called the order paid. It has the money too, unless the shop lists that. */
        @JsonProperty("payment")
        PAYMENT,
        /** A sum that the shop lists, or a change to it. */
        @JsonProperty("receipt")
        RECEIPT,
        @JsonProperty("refund")
        REFUND,
        /** A refund vanished or changed, and a person had it reversed. */
        @JsonProperty("undoing")
        UNDOING,
        /** Units left or came back. Its entries have only a quantity, which is added to the stock on hand. */
        @JsonProperty("stock")
        STOCK
    }

    /**
     * What the event adds to one line.
     *
     * @param line null for what a refund gave beyond its lines, or kept back of them
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Entry(
            @Nullable String line, int quantity, BigDecimal net, BigDecimal discount, List<StatedLine.Tax> taxes) {
        public static Entry ofUnits(String line, int quantity) {
            return new Entry(line, quantity, BigDecimal.ZERO, BigDecimal.ZERO, List.of());
        }

        public static Entry ofAdjustment(BigDecimal amount) {
            return new Entry(null, 0, amount, BigDecimal.ZERO, List.of());
        }

        /** One entry for each line, in the order in which the lines first come. */
        public static List<Entry> netted(Stream<Entry> entries) {
            var byLine = new LinkedHashMap<Optional<String>, Entry>();
            entries.forEach(entry -> byLine.merge(Optional.ofNullable(entry.line), entry, Entry::plus));
            return List.copyOf(byLine.values());
        }

        public BigDecimal tax() {
            return Amounts.sum(taxes.stream().map(StatedLine.Tax::amount));
        }

        public BigDecimal total() {
            return net.add(tax());
        }

        public boolean isNothing() {
            return quantity == 0
                    && net.signum() == 0
                    && taxes.stream().allMatch(tax -> tax.amount().signum() == 0);
        }

        public Entry negated() {
            return new Entry(
                    line,
                    -quantity,
                    net.negate(),
                    discount.negate(),
                    taxes.stream().map(tax -> tax.of(tax.amount().negate())).toList());
        }

        public Entry plus(Entry other) {
            var byKey = new LinkedHashMap<String, StatedLine.Tax>();
            Lists.joined(taxes, other.taxes)
                    .forEach(tax -> byKey.merge(
                            tax.key(), tax, (one, more) -> one.of(one.amount().add(more.amount()))));
            return new Entry(
                    line,
                    quantity + other.quantity,
                    net.add(other.net),
                    discount.add(other.discount),
                    List.copyOf(byKey.values()));
        }
    }

    /**
     * @param id the shop's, with a count after it if the refund has been booked and undone before
     * @param digest of the shop's refund as it was booked
     * @param afterShipment whether its goods had left, so that it takes nothing off what is to ship
     * @param doubt as the shop's refund had it. Until a person has it booked, only its units count
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Refunded(
            String id,
            String shopsId,
            String digest,
            boolean afterShipment,
            @Nullable String number,
            @Nullable String doubt) {
        /** Begins the id of a refund that the shop has no record of, and that only its lines' counts show. */
        public static final String WITHOUT_RECORD = "unrecorded-";

        public boolean hasARecord() {
            return !shopsId.startsWith(WITHOUT_RECORD);
        }
    }

    /**
     * @param id the shop's, for a receipt
     * @param amount negative only for a receipt that takes money back
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Moved(
            @Nullable String id,
            BigDecimal amount,
            StatedOrder.Gateway gateway,
            @Nullable String reference) {}

    public Refunded itsRefund() {
        return requireNonNull(refund);
    }

    public BigDecimal total() {
        return Amounts.sum(entries.stream().map(Entry::total));
    }
}
