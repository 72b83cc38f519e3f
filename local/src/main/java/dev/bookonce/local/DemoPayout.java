package dev.bookonce.local;

import dev.bookonce.contract.api.Balances;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.practice.PracticeShop;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.function.Predicate;

/** Tells how the demo's payout came out in the journal, all of it read back from the store. */
record DemoPayout(LocalClient client, PracticeShop shop) {
    private static final Account CLEARING = Account.ofGateway(Payment.SHOPIFY_PAYMENTS);

    boolean isBooked() {
        return !balances().payouts().isEmpty();
    }

    /** Says whether all is as it should be. */
    boolean print(PrintWriter out) {
        Balances balances = balances();
        out.printf("%nShopify Payments pays out, less its fees. The journal then has%n");
        balances.trialBalance()
                .forEach(row -> out.printf("  %-33s %s %8s%n", row.account(), row.currency(), row.closing()));
        BigDecimal paid =
                shop.payments().payouts().stream().map(payout -> payout.net()).reduce(BigDecimal.ZERO, BigDecimal::add);
        boolean right = isBooked()
                && balances.agree()
                && sum(balances, account -> true).signum() == 0
                && sum(balances, CLEARING::equals).signum() == 0
                && sum(balances, Account.BANK::equals).compareTo(paid) == 0;
        out.println(
                right
                        ? "The payout of " + paid + " clears every payment, and the journal balances."
                        : "THE PAYOUT DOES NOT CLEAR, OR THE JOURNAL DOES NOT BALANCE.");
        return right;
    }

    /** Covers several days, since the shop has its own time zone and midnight may pass during the demo. */
    private Balances balances() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return client.shop().report(today.minusDays(2), today.plusDays(2)).balances();
    }

    private static BigDecimal sum(Balances balances, Predicate<Account> which) {
        return balances.trialBalance().stream()
                .filter(row -> which.test(row.ownAccount()))
                .map(Balances.OfAccount::closing)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
