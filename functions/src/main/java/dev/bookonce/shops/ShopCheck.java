package dev.bookonce.shops;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.storefront.Storefronts;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Optional;

/** Tries a shop's connection now, and names the fix for whatever fails. It changes nothing. */
public record ShopCheck(
        Storefronts storefronts, SellersSeries series, URI webhookUrl, Duration sweepEvery, Clock clock) {
    private static final Duration TIME_FOR_THE_SHOP = Duration.ofSeconds(15);

    private static final int SWEEPS_MISSED = 4;

    /** @param heldForOss how many orders are held until {@code seller.oss} is set */
    public CheckReport run(Shop shop, Optional<Instant> lastSweep, long heldForOss) {
        var checks = new ArrayList<>(storefronts
                .api(shop.settings(), Urgency.ATTENDED, clock.instant().plus(TIME_FOR_THE_SHOP))
                .check(
                        shop.bookFrom(),
                        webhookUrl,
                        profile -> OssAdvice.whatWouldBeHeld(
                                        shop.settings().seller(), profile.country(), LocalDate.now(clock))
                                .map(held -> oss(held, heldForOss))));
        checks.add(sweep(shop, lastSweep));
        series.clash(shop.domain())
                .ifPresent(
                        clash -> checks.add(
                                Check.failed(
                                        "series",
                                        clash,
                                        "Give one of the two other prefixes, in invoiceSeries and creditNoteSeries, with 'bookonce shop change'. Documents already issued keep their numbers.")));
        return new CheckReport(checks.stream().allMatch(Check::ok), checks);
    }

    /** A shop that sells only at home never needs {@code seller.oss}, so the check fails only once an order is held. */
    private static Check oss(String wouldBeHeld, long held) {
        return held == 0
                ? Check.passed("oss", wouldBeHeld + " " + WhoseTax.QUESTION)
                : Check.failed(
                        "oss", wouldBeHeld + " Held so far: " + Words.count(held, "order") + ".", WhoseTax.QUESTION);
    }

    /** Whether several sweeps should have finished since {@code lastSweep}. */
    public static boolean isOverdue(Instant lastSweep, Duration sweepEvery, Instant now) {
        return !lastSweep
                .plus(Bounds.max(sweepEvery.multipliedBy(SWEEPS_MISSED), Duration.ofMinutes(1)))
                .isAfter(now);
    }

    private Check sweep(Shop shop, Optional<Instant> last) {
        String finding = last.map(at -> "The last finished at " + at.truncatedTo(ChronoUnit.SECONDS) + ".")
                .orElse("None has finished yet.");
        return !isOverdue(last.orElse(shop.registration.addedAt()), sweepEvery, clock.instant())
                ? Check.passed("sweep", finding)
                : Check.failed(
                        "sweep",
                        finding,
                        "Mend any failure above. Otherwise look for reconcile.failed in the reconcile function's log.");
    }
}
