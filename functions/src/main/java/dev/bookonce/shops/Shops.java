package dev.bookonce.shops;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.runtime.Vault;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The connected shops. A secret is read only for a shop that the table lists, and only when it has changed, so made-up
 * names cost no calls to Secrets Manager and a new shop needs no redeploy.
 */
public final class Shops {
    static final Duration TRUSTED_FOR = Duration.ofSeconds(30);

    /** How soon to read a secret again that was not yet the registered one: Secrets Manager can lag a write. */
    private static final Duration SECRET_LAG = Duration.ofSeconds(10);

    private record Known(Shop shop, String digest, Instant checkedAt, Instant readAt) {}

    private final Table table;
    private final Vault vault;
    private final Clock clock;
    private final Map<String, Known> known = new ConcurrentHashMap<>();

    public Shops(Table table, Vault vault, Clock clock) {
        this.table = table;
        this.vault = vault;
        this.clock = clock;
    }

    /** The shop as it was at most half a minute ago. */
    public Optional<Shop> recent(String domain) {
        Known last = known.get(domain);
        return last != null && isWithin(TRUSTED_FOR, last.checkedAt()) ? Optional.of(last.shop()) : current(domain);
    }

    /** For a request, which is refused if the shop is not. */
    public Shop connected(String domain) {
        return current(domain).orElseThrow(() -> Refusal.notFound("connected shop " + domain));
    }

    public Optional<Shop> current(String domain) {
        Optional<Known> now = registration(domain)
                .filter(registration -> !registration.removed())
                .map(this::load);
        now.ifPresentOrElse(found -> known.put(domain, found), () -> known.remove(domain));
        return now.map(Known::shop);
    }

    public Optional<ListedShop> listed(String domain) {
        return registration(domain).map(Registration::listed);
    }

    public List<ListedShop> listed(Collection<String> domains) {
        return ShopRows.REGISTRATIONS.get(table, domains).values().stream()
                .map(Registration::listed)
                .toList();
    }

    public Page<ListedShop> page(@Nullable String after, int limit) {
        return ShopRows.REGISTRATIONS.page(table, after, limit).map(Registration::listed);
    }

    /** Removed ones too. */
    public Stream<ListedShop> all() {
        return ShopRows.REGISTRATIONS.stream(table).map(Registration::listed);
    }

    /** Each series that its documents of a kind have been numbered in, also once it has been removed. */
    public List<Series> seriesOf(String domain, DocumentKind kind) {
        return current(domain)
                .map(Shop::history)
                .or(() -> registration(domain).map(Registration::history))
                .orElse(List.of())
                .stream()
                .map(terms -> terms.series(kind))
                .distinct()
                .toList();
    }

    /** How far a request to erase goes, also once the shop has been removed. */
    public Erasure erasureOf(String domain) {
        return current(domain)
                .map(Shop::erasure)
                .or(() -> registration(domain).map(Registration::summary).map(SettingsSummary::erasure))
                .orElse(Erasure.DETAILS);
    }

    /** For a back-fill, and for good. */
    public void moveCutOverBack(String domain, Instant from) {
        amend(domain, registration -> registration.backfilling(from));
    }

    /** The row that lists the shop. It goes with the shop's secret, which no backup of the table has. */
    public static Key keyOf(String domain) {
        return ShopRows.REGISTRATIONS.cell(domain).key();
    }

    /**
     * For a restore: no number up to those places is given out again, whatever settings are saved later. False if the shop
     * has no settings now, as one of another stack's table has not.
     */
    public boolean voidNumbers(String domain, LastNumbers invoice, LastNumbers creditNote) {
        boolean removed = amend(domain, registration -> registration.voiding(invoice, creditNote))
                .removed();
        Optional<String> settings = removed ? Optional.empty() : vault.read(Vault.settingsOf(domain));
        settings.ifPresent(json -> save(SettingsReader.read(Json.MAPPER.readTree(json))));
        return settings.isPresent();
    }

    /** The row that lists a shop with these settings, for a stub of the table to answer with. */
    public static Row rowOf(String domain, String settingsJson) {
        return ShopRows.REGISTRATIONS
                .cell(domain)
                .set(Registration.added(domain, Instant.EPOCH).saved(Digest.of(settingsJson), List.of()))
                .row();
    }

    Optional<Registration> registration(String domain) {
        return ShopRows.REGISTRATIONS.cell(domain).value(table);
    }

    void forgetTokens(String domain) {
        vault.delete(Vault.tokensOf(domain));
    }

    /**
     * Adds a shop or replaces its settings. Its history goes first, so that no terms are ever in force unrecorded, and then
     * the secret, so that a listed shop always has one.
     */
    public Shop save(ShopSettings given) {
        String domain = given.domain();
        upgrades().upgrade(domain);
        ShopSettings settings = afterVoidedNumbers(given.stored(
                given.invoiceOn() != null
                        ? given.trigger()
                        : storedTrigger(domain).orElse(given.trigger())));
        erpKeys().save(given);
        Terms terms = Terms.of(settings, clock.instant());
        registration(domain).ifPresent(listed -> amend(domain, latest -> latest.noting(terms)));
        String json = Json.write(settings);
        vault.write(Vault.settingsOf(domain), json);
        listUnderSeller(settings);
        // The platform's timestamps have whole seconds, and an order of this second is not before the cut-over.
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        List<String> destinations =
                settings.destinations().stream().map(Destination::name).toList();
        Registration registration = ShopRows.REGISTRATIONS
                .cell(domain)
                .update(
                        table,
                        before -> before.orElse(Registration.added(domain, now))
                                .noting(terms)
                                .saved(Digest.of(json), destinations)
                                .summarising(settings, clock.instant()));
        var shop = new Shop(settings, registration);
        known.put(settings.domain(), new Known(shop, Digest.of(json), now, now));
        return shop;
    }

    private ShopSettings afterVoidedNumbers(ShopSettings settings) {
        return registration(settings.domain())
                .map(shop -> settings.withEachSeries((kind, series) -> series.after(shop.lastVoided(kind))))
                .orElse(settings);
    }

    ShopUpgrades upgrades() {
        return new ShopUpgrades(this, table, clock);
    }

    ErpKeys erpKeys() {
        return new ErpKeys(vault);
    }

    /** Empty for a shop that came with another stack's table. */
    Optional<Shop> withItsSecret(Registration registration) {
        return vault.read(Vault.settingsOf(registration.domain()))
                .map(any -> load(registration).shop());
    }

    void listUnderSeller(ShopSettings settings) {
        String seller = SettingsSummary.sellerOf(settings);
        if (seller != null) {
            table.write(
                    ShopRows.shopsOf(seller).cell(settings.domain()).set(new ShopRows.SellersShop(settings.domain())));
        }
    }

    /** False while Secrets Manager gives other settings than those last saved. */
    boolean hasRegisteredSettings(Shop shop) {
        Known last = known.get(shop.domain());
        return last != null && last.digest().equals(shop.registration.settingsDigest());
    }

    /** Forgets a shop's secrets. Its books stay, and go on where they stopped if it is added again. */
    public void remove(String domain) {
        upgrades().upgrade(domain);
        amend(domain, Registration::asRemoved);
        known.remove(domain);
        for (String secret : List.of(Vault.settingsOf(domain), Vault.tokensOf(domain), Vault.erpKeysOf(domain))) {
            vault.delete(secret);
        }
    }

    /** Of a shop that was removed in format 1 nothing tells, and it most likely had the default of that time. */
    private Optional<InvoiceOn> storedTrigger(String domain) {
        return registration(domain)
                .map(shop -> shop.history().stream()
                        .map(Terms::invoiceOn)
                        .reduce((earlier, later) -> later)
                        .orElse(InvoiceOn.PAID));
    }

    Registration amend(String domain, UnaryOperator<Registration> change) {
        return ShopRows.REGISTRATIONS.cell(domain).update(table, before -> change.apply(before.orElseThrow()));
    }

    private Known load(Registration registration) {
        Instant now = clock.instant();
        Known last = known.get(registration.domain());
        if (last != null && isStillGood(last, registration)) {
            return new Known(new Shop(last.shop().settings(), registration), last.digest(), now, last.readAt());
        }
        String json = vault.read(Vault.settingsOf(registration.domain()))
                .orElseThrow(() -> new IllegalStateException(
                        "The secret of " + registration.domain() + " is missing; add the shop again"));
        return new Known(
                new Shop(SettingsReader.read(Json.MAPPER.readTree(json)), registration), Digest.of(json), now, now);
    }

    private boolean isStillGood(Known last, Registration registration) {
        String wanted = registration.settingsDigest();
        boolean justTried =
                wanted.equals(last.shop().registration.settingsDigest()) && isWithin(SECRET_LAG, last.readAt());
        return wanted.equals(last.digest()) || justTried;
    }

    private boolean isWithin(Duration time, Instant since) {
        return clock.instant().isBefore(since.plus(time));
    }
}
