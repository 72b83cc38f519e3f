package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What gives an order's rows their classes. Its documents fix it, so that no later setting or table of rates can keep a credit
 * note from reversing its invoice.
 *
 * @param from like {@code to}, null if the platform does not show it
 * @param servicesReverseCharged whether its lines that need no shipping are for a business abroad
 * @param retaxed whether the platform had taxed the order anew by the time that this was fixed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Route(
        @Nullable Territory from,
        @Nullable Territory to,
        boolean servicesReverseCharged,
        boolean retaxed,
        List<Owed> owed) {
    /**
     * Whose tax one of its rates is.
     *
     * @param rate null for a tax that has none
     * @param doubt why an accountant should look at it; null if nothing speaks against it
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Owed(
            @Nullable BigDecimal rate,
            boolean onGoods,
            TaxClass taxClass,
            String owedIn,
            @Nullable String doubt) {
        public boolean isAt(@Nullable BigDecimal other) {
            return Objects.compare(rate, other, Comparator.nullsFirst(Comparator.naturalOrder())) == 0;
        }
    }

    public boolean isKnown() {
        return from != null && to != null;
    }

    public Optional<Owed> owedAt(@Nullable BigDecimal rate, boolean onGoods) {
        return owed.stream()
                .filter(each -> each.onGoods == onGoods && each.isAt(rate))
                .findFirst();
    }

    public Route with(Owed more) {
        return new Route(from, to, servicesReverseCharged, retaxed, Lists.plus(owed, more));
    }
}
