package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where an order goes from and to, which decides the tax classes of its rows. The order's documents fix the route, so that a credit note
 * still reverses its invoice after a setting or the table of rates has changed.
 *
 * @param from null if the platform does not show the place; the same goes for {@code to}
 * @param otherState the state or province whose tax the shop charges, if that is not the place of supply
 * @param servicesReverseCharged whether the order's lines that need no shipping are for a business abroad
 * @param retaxed whether the platform had already retaxed the order when the route was fixed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Route(
        @Nullable Territory from,
        @Nullable Territory to,
        @Nullable Supply otherState,
        boolean servicesReverseCharged,
        boolean retaxed,
        List<Owed> owed) {
    /**
     * To which country, and under which class, the tax at one rate is owed.
     *
     * @param rate null for a tax that has no rate
     * @param doubt why an accountant should check this; null if there is no reason to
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

    /** Null if a tax that is owed in that country goes by the place of supply. */
    public @Nullable String otherStateIn(String country) {
        return otherState != null && otherState.country().equals(country) ? otherState.province() : null;
    }

    public Route with(Owed more) {
        return new Route(from, to, otherState, servicesReverseCharged, retaxed, Lists.plus(owed, more));
    }
}
