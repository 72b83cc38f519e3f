package dev.bookonce.storefront;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.ledger.money.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A platform's own payment service, which pays the shop's takings out to its bank. */
public interface PayoutSource {
    /** For a platform that has no such service. */
    PayoutSource NONE = new PayoutSource() {
        @Override
        public ShopAnswer<Payouts> list(Instant from) {
            return ShopAnswer.of(new Payouts(List.of(), false, null));
        }

        @Override
        public ShopAnswer<Page<BalanceTransaction>> transactions(String payoutId, @Nullable String next) {
            return ShopAnswer.of(new Page<>(List.of(), null));
        }

        @Override
        public ShopAnswer<Page<BalanceTransaction>> notPaidOut(Instant from, @Nullable String next) {
            return ShopAnswer.of(new Page<>(List.of(), null));
        }
    };

    enum Status {
        PAID,
        /** The bank declined it. */
        FAILED,
        CANCELLED,
        UNDER_WAY;

        public boolean hasFailed() {
            return this == FAILED || this == CANCELLED;
        }
    }

    /**
     * @param payouts oldest first
     * @param inUse false if the shop does not use the service, or if there is something {@code lacking}
     * @param lacking the rights that the shop has never been asked to grant, in words
     */
    record Payouts(
            List<Listed> payouts, boolean inUse, @Nullable String lacking) {}

    /**
     * @param net negative for a withdrawal
     * @param zone like {@code shopCurrency}, the shop's as it is now
     */
    record Listed(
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

    /**
     * One movement of money. One that covers several orders is given as one for each.
     *
     * @param type the service's own word for it
     * @param account null for a payment or a refund, which goes by its gateway
     * @param transactionId that of the order's payment or refund, if it is one
     */
    record BalanceTransaction(
            String id,
            String type,
            Payout.Kind kind,
            @Nullable Account account,
            Instant at,
            Money amount,
            Money net,
            @Nullable String transactionId,
            @Nullable String orderId,
            @Nullable String orderName) {}

    /** Those issued from that moment on. */
    ShopAnswer<Payouts> list(Instant from);

    /** @param next from the page before */
    ShopAnswer<Page<BalanceTransaction>> transactions(String payoutId, @Nullable String next);

    /** Those since a moment that are in no payout that has been paid or has failed. */
    ShopAnswer<Page<BalanceTransaction>> notPaidOut(Instant from, @Nullable String next);
}
