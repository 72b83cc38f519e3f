package dev.bookonce.accounting;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Proof;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.PeriodChange.Reach;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Days;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How complete a period's figures are: now or, for a closed period, when it was closed.
 *
 * @param provenGateways the gateways whose money Shopify Payments' own list confirms up to the period's end
 * @param statements each has its proof only if that holds at the period's end
 * @param hasPayouts whether Shopify Payments has had any of the shop's money by then
 */
record PeriodStanding(Unfinished unfinished, List<String> provenGateways, List<Reach> statements, boolean hasPayouts) {

    /** Only payouts and statements post to these accounts. The accounts for loans and taxes have other sources too. */
    private static final List<Account> OF_PAYOUTS =
            List.of(Account.BANK, Account.RESERVE, Account.PAYMENT_FEES, Account.CHARGEBACKS, Account.OTHER);

    /** @param items a payment among these that is in no statement is what the account has beyond the gateway's balance */
    static PeriodStanding of(
            Days days,
            Unfinished unfinished,
            Optional<PeriodChange.Proven> proven,
            List<Reach> statements,
            AccountSums sums,
            ItemSums items) {
        Set<Account> uncleared = items.groups().stream()
                .filter(item -> item.kind() == OpenItem.Kind.GATEWAY)
                .map(ItemSums.Group::account)
                .collect(toSet());
        return new PeriodStanding(
                unfinished,
                proven.filter(proof -> proof.holdsOn(days.to()))
                        .map(PeriodChange.Proven::gateways)
                        .orElse(List.of()),
                statements.stream()
                        .map(reach -> reach.isProvenOn(days.to())
                                        && accountsProvenBy(reach).noneMatch(uncleared::contains)
                                ? reach
                                : new Reach(reach.gateway(), reach.through(), null))
                        .toList(),
                sums.all().stream().anyMatch(sum -> sum.account().equals(Account.SHOPIFY_PAYMENTS)));
    }

    /** @param items an unmatched charge among these keeps its clearing account from being proven */
    Proof proofOf(Account account, ItemSums items) {
        if (statements.stream().flatMap(PeriodStanding::accountsProvenBy).anyMatch(account::equals)) {
            return Proof.STATEMENT;
        }
        // Entries of format 2 also post loans and payments to the last.
        if (OF_PAYOUTS.stream().anyMatch(account::isWithin) && !account.equals(Account.OTHER)) {
            return proofOfTheDeductions(account);
        }
        boolean cleared = provenGateways.stream().map(Account::ofGateway).anyMatch(account::equals)
                && items.groups().stream().noneMatch(item -> item.account().equals(account) && item.lackTheirEntry());
        return cleared ? Proof.GATEWAY : Proof.NOTHING;
    }

    /** The gateways share these accounts, so all must be proven. */
    private Proof proofOfTheDeductions(Account account) {
        if (statements.isEmpty() || account.isWithin(Account.OTHER)) {
            return provenGateways.isEmpty() ? Proof.NOTHING : Proof.GATEWAY;
        }
        return statements.stream().allMatch(reach -> reach.proven() != null)
                        && (!provenGateways.isEmpty() || !hasPayouts)
                ? Proof.STATEMENT
                : Proof.NOTHING;
    }

    private static Stream<Account> accountsProvenBy(Reach reach) {
        return Stream.ofNullable(reach.proven())
                .flatMap(proven -> proven.gateways().stream())
                .map(Account::ofGateway);
    }
}
