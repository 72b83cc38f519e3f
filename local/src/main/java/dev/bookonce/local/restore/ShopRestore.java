package dev.bookonce.local.restore;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.lambda.Features;
import dev.bookonce.relay.DestinationMoves;
import dev.bookonce.relay.Destinations;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.table.Key;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a restore means for one shop.
 *
 * @param listed as the stack has it now; null if the stack has not had these books
 * @param now null if the stack's own counters cannot be read
 */
record ShopRestore(
        String domain,
        @Nullable ListedShop listed,
        FeedHead backup,
        @Nullable FeedHead now) {
    private static final int PAGE = 500;

    static List<ShopRestore> ofAll(Features backup, Features stack) {
        return Stream.concat(backup.shops().all(), stack.shops().all())
                .map(ListedShop::domain)
                .distinct()
                .sorted()
                .map(domain -> of(domain, backup, stack))
                .toList();
    }

    private static ShopRestore of(String domain, Features backup, Features stack) {
        Optional<Instant> added = backup.shops().listed(domain).map(ListedShop::addedAt);
        ListedShop listed = stack.shops()
                .listed(domain)
                .filter(shop -> added.orElse(shop.addedAt()).equals(shop.addedAt()))
                .orElse(null);
        FeedHead now = readable(() -> stack.feeds().of(domain).head());
        if (listed == null
                && now != null
                && now.seq() > 0
                && stack.shops().listed(domain).isPresent()) {
            throw new Trouble("The stack has begun other books for " + domain
                    + ", which cannot be joined with these. Withdraw its " + now.seq()
                    + " entries from your ERP, and restore into a new stack.");
        }
        return new ShopRestore(domain, listed, backup.feeds().of(domain).head(), now);
    }

    /** How many entries the stack has that the backup has not. */
    long forgotten() {
        return now == null ? 0 : Math.max(0, now.seq() - backup.seq());
    }

    /** The rows that tell of the world outside the table, and so stay as they are. */
    Stream<Key> keptKeys() {
        return Stream.ofNullable(listed)
                .flatMap(shop -> Stream.concat(Stream.of(Shops.keyOf(domain)), Destinations.keysOf(shop)));
    }

    String inWords() {
        String ends = domain + ": the backup ends at entry " + backup.seq() + ". ";
        if (forgotten() > 0) {
            return ends + "Entries " + (backup.seq() + 1) + " to " + (backup.seq() + forgotten())
                    + " are withdrawn, and their numbers stay void.";
        }
        return ends
                + (listed != null && now != null && now.seq() == backup.seq()
                        ? "So does the stack."
                        : "The stack cannot tell whether any came later. If some did, raise the shop's series above their numbers before you go on.");
    }

    Stream<FeedEntry> forgottenEntries(Features stack) {
        Feed feed = stack.feeds().of(domain);
        return Stream.iterate(
                        feed.storedAfter(backup.seq(), PAGE),
                        page -> !page.isEmpty(),
                        page -> feed.storedAfter(page.get(page.size() - 1).seq(), PAGE))
                .flatMap(List::stream);
    }

    /** Before the copy, after which nothing would tell what has been given out. The settings are not in the table. */
    void raiseSeries(Features stack) {
        if (now == null || forgotten() == 0) {
            return;
        }
        stack.shops().current(domain).map(Shop::settings).ifPresent(settings -> {
            ObjectNode raised = Json.object(settings);
            Map.of(DocumentKind.INVOICE, "invoiceSeries", DocumentKind.CREDIT_NOTE, "creditNoteSeries")
                    .forEach((kind, key) -> {
                        if (now.last(kind) > backup.last(kind)) {
                            raised.withObjectProperty(key)
                                    .put("first", settings.series(kind).after(now.last(kind)));
                        }
                    });
            stack.shops().save(SettingsReader.read(raised));
        });
    }

    /** After the copy. Returns what is left for a person to do, if anything. */
    Optional<String> takeUp(Features stack) {
        ListedShop shop = stack.shops().listed(domain).orElseThrow();
        var moves =
                new DestinationMoves(stack.feeds(), unwoken -> {}, stack.ports().telemetry());
        new Destinations(stack.feeds())
                .of(shop).stream()
                        .filter(destination -> destination.position() >= backup.seq())
                        .forEach(destination -> moves.rewind(shop, destination.name(), backup.seq()));
        if (shop.removed() || !stack.shops().hasSettings(domain)) {
            return Optional.of(
                    domain + " has no settings in this stack. Add it again with its file: bookonce shop add FILE"
                            + (now != null && forgotten() > 0
                                    ? ", with series that start above invoice " + now.last(DocumentKind.INVOICE)
                                            + " and credit note " + now.last(DocumentKind.CREDIT_NOTE)
                                    : ""));
        }
        // The backup's row may be of older settings than the secret has.
        stack.shops().save(stack.shops().connected(domain).settings());
        return Optional.empty();
    }

    /** A table that needs restoring may be damaged. */
    private static @Nullable FeedHead readable(Supplier<FeedHead> head) {
        try {
            return head.get();
        } catch (IllegalStateException damaged) {
            return null;
        }
    }
}
