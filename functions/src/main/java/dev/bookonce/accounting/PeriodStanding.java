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
 * How complete a period's figures are: now or, for a closed period, when it was closed.
 *
 * @param provenGateways the gateways whose money Shopify Payments' own list confirms up to the period's end
 */
record PeriodStanding(Unfinished unfinished, List<String> provenGateways) {
    /** Only payouts post to these accounts. The accounts for loans and taxes have other sources too. */
    private static final List<Account> OF_PAYOUTS =
            List.of(Account.BANK, Account.RESERVE, Account.PAYMENT_FEES, Account.CHARGEBACKS, Account.OTHER);

    static PeriodStanding of(Days days, Unfinished unfinished, Optional<PeriodChange.Proven> proven) {
        return new PeriodStanding(
                unfinished,
                proven.filter(proof -> proof.holdsOn(days.to()))
                        .map(PeriodChange.Proven::gateways)
                        .orElse(List.of()));
    }

    /** @param items an unmatched charge among these keeps its clearing account from being proven */
    Proof proofOf(Account account, List<OpenItem> items) {
        boolean ofPayouts = !provenGateways.isEmpty()
                && OF_PAYOUTS.stream().anyMatch(account::isWithin)
                // Entries of format 2 also post loans and payments to this account.
                && !account.equals(Account.OTHER);
        boolean cleared = provenGateways.stream().map(Account::ofGateway).anyMatch(account::equals)
                && items.stream().noneMatch(item -> item.ownAccount().equals(account) && item.lacksItsEntry());
        return ofPayouts || cleared ? Proof.GATEWAY : Proof.NOTHING;
    }
}
