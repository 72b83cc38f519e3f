package dev.bookonce.accounting;

import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Proof;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Days;
import java.util.List;
import java.util.Optional;

/**
 * How whole a period's figures are: as that stands now or, once it is closed, as it stood then.
 *
 * @param provenGateways those whose money Shopify Payments' own list proves up to the period's end
 */
record PeriodStanding(Unfinished unfinished, List<String> provenGateways) {
    /** All that is on these comes from payouts. A loan or a tax has a part that does not. */
    private static final List<Account> OF_PAYOUTS =
            List.of(Account.BANK, Account.RESERVE, Account.PAYMENT_FEES, Account.CHARGEBACKS, Account.OTHER);

    static PeriodStanding of(Days days, Unfinished unfinished, Optional<PeriodChange.Proven> proven) {
        return new PeriodStanding(
                unfinished,
                proven.filter(proof -> proof.holdsOn(days.to()))
                        .map(PeriodChange.Proven::gateways)
                        .orElse(List.of()));
    }

    /** @param items a clearing account is not proven while the platform has paid out of it what the books never had */
    Proof proofOf(Account account, List<OpenItem> items) {
        boolean ofPayouts = !provenGateways.isEmpty()
                && OF_PAYOUTS.stream().anyMatch(account::isWithin)
                // Format 2 put loans and payments on it too.
                && !account.equals(Account.OTHER);
        boolean cleared = provenGateways.stream().map(Account::ofGateway).anyMatch(account::equals)
                && items.stream().noneMatch(item -> item.ownAccount().equals(account) && item.lacksItsEntry());
        return ofPayouts || cleared ? Proof.GATEWAY : Proof.NOTHING;
    }
}
