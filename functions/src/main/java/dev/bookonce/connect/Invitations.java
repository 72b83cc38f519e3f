package dev.bookonce.connect;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.InvitationLink;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.settings.Invitation;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.ShopChanges;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Makes the links, and finds them and their attempts again. */
public record Invitations(Table table, ShopChanges changes, Clock clock) {
    /** Where the pages lie on the public address. */
    public static final String PATH = "/connect/";

    private static final Duration LINK_LIFE = Duration.ofDays(7);
    private static final Duration ATTEMPT_LIFE = Duration.ofHours(1);

    public InvitationLink invite(Invitation invitation) {
        if (invitation.platform() == Platform.SHOPIFY && app(invitation).isEmpty()) {
            throw Refusal.conflict(
                    "There is no app for the merchant to install. Give shopifyApp in the defaults, or clientId and clientSecret in the link's settings.");
        }
        try {
            if (invitation.namesAShop()) {
                toAskWith(invitation.forAnyShop());
            } else {
                changes.checkAsNew(invitation.forAnyShop().given());
            }
        } catch (InvalidInput invalid) {
            throw invalid.within("settings");
        }
        Instant until = clock.instant().truncatedTo(ChronoUnit.SECONDS).plus(LINK_LIFE);
        return new InvitationLink(
                address(SealedRow.create(table, ConnectRows::link, Link.of(invitation), until)
                        .secret()),
                until);
    }

    /** Whether the row is a link's or an attempt's. A restore leaves those as they are, so that a used link stays used. */
    public static boolean isStoredAt(Key key) {
        return key.partition().startsWith(ConnectRows.PARTITION);
    }

    URI address(String page) {
        return changes.webhookUrl().resolve(".." + PATH + page);
    }

    Optional<SealedRow<Link>> link(String token) {
        return SealedRow.find(table, ConnectRows::link, token, Link.class, clock.instant());
    }

    /** Returns the state. */
    String begin(Attempt attempt) {
        return SealedRow.create(
                        table, ConnectRows::attempt, attempt, clock.instant().plus(ATTEMPT_LIFE))
                .secret();
    }

    Optional<SealedRow<Attempt>> attempt(Platform platform, String state) {
        return SealedRow.find(table, ConnectRows::attempt, state, Attempt.class, clock.instant())
                .filter(attempt -> attempt.value().invitation().platform() == platform);
    }

    /** The app that the merchant installs: the link's own, or else the one that all shops share. */
    Optional<App> app(Invitation invitation) {
        if (!invitation.hasItsOwnApp()) {
            return sharedApp();
        }
        ShopSettings own = invitation.forAnyShop().draft();
        return Optional.of(new App(requireNonNull(own.clientId()), List.of(requireNonNull(own.clientSecret()))));
    }

    Optional<App> sharedApp() {
        return changes.shops()
                .defaults()
                .shopifyApp()
                .map(app -> new App(app.clientId(), app.signing(clock.instant())));
    }

    /** The settings with which the shop is asked for its credentials. Those of the shared app are in them, so they are never stored. */
    ShopSettings toAskWith(Invitation named) {
        return changes.withDefaults(named.given());
    }

    /** @param secrets the current one first */
    record App(String clientId, List<String> secrets) {
        @Override
        public String toString() {
            return "the app " + clientId;
        }
    }
}
