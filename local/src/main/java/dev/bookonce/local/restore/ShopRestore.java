package dev.bookonce.local.restore;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.StatementDay;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.Ports;
import dev.bookonce.relay.DestinationMoves;
import dev.bookonce.relay.Destinations;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shops;
import dev.bookonce.status.Standings;
import dev.bookonce.table.Key;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a restore means for one shop. */
final class ShopRestore {
    final String domain;

    private final Features stack;
    private final FeedHead backup;
    private final LaterEntries later;
    private final ShopRedo redo;

    /** The stack's row for the shop; null if it has none for these books, or cannot read it. */
    private final @Nullable ListedShop listed;

    /** The destinations whose position can be read. */
    private final List<DestinationView> destinations = new ArrayList<>();

    private final List<String> doubts = new ArrayList<>();

    private ShopRestore(String domain, Features restored, Features stack) {
        this.domain = domain;
        this.stack = stack;
        backup = restored.feeds().of(domain).head();
        later = LaterEntries.of(stack.feeds().of(domain), backup);
        refuseAnotherHistory(restored.feeds().of(domain), stack.feeds().of(domain));
        redo = new ShopRedo(domain, restored, stack);
        doubts.addAll(redo.doubts());
        noteWithdrawnStatements();
        Optional<ListedShop> then = restored.shops().listed(domain);
        listed = Damage.unless(() -> stack.shops().listed(domain))
                .flatMap(shop -> shop)
                .filter(shop -> then.orElse(shop).addedAt().equals(shop.addedAt()))
                .orElse(null);
        if (hasBooks()) {
            findDestinations(Optional.ofNullable(listed).or(() -> then).orElseThrow());
        }
        if (hasBooks() && !later.certain()) {
            doubts.add(
                    "The stack's table is too damaged to rule out later entries. Withdraw any that your ERP has beyond "
                            + later.through() + ", and raise the shop's series above their numbers.");
        }
    }

    static List<ShopRestore> ofAll(Features restored, Features stack, Set<String> purged) {
        List<ListedShop> own = Damage.unless(() -> stack.shops().all().toList()).orElse(List.of());
        return Stream.concat(restored.shops().all(), own.stream())
                .map(ListedShop::domain)
                .filter(domain -> !purged.contains(domain))
                .distinct()
                .sorted()
                .map(domain -> new ShopRestore(domain, restored, stack))
                .toList();
    }

    /** False for a new stack that takes over the books of a deleted one. */
    boolean hasBooks() {
        return listed != null
                || withdraws()
                || !Damage.unless(
                                () -> stack.feeds().of(domain).storedAfter(0, 1).isEmpty())
                        .orElse(false);
    }

    boolean withdraws() {
        return later.through() > backup.seq();
    }

    /** The rows that record what happened outside the table. A restore keeps them. */
    Stream<Key> keptKeys() {
        return Stream.of(
                        Stream.ofNullable(listed).map(shop -> Shops.keyOf(domain)),
                        destinations.stream().map(destination -> Destinations.keyOf(domain, destination.name())),
                        Stream.ofNullable(listed).map(shop -> Standings.keyOf(domain)),
                        redo.keptKeys())
                .flatMap(keys -> keys);
    }

    List<String> inWords() {
        return Stream.concat(
                        withdrawalInWords().stream(),
                        Stream.concat(redo.inWords(), redo.closedThrough().flatMap(this::displaced).stream())
                                .map(line -> "  " + line))
                .toList();
    }

    /** What is known beforehand to be left for a person. */
    Stream<String> doubts() {
        return doubts.stream().map(doubt -> domain + ": " + doubt);
    }

    /** The shop cannot tell of them again, and no file is kept. */
    private void noteWithdrawnStatements() {
        var firstDays = new TreeMap<String, LocalDate>();
        readWithdrawn(entry -> {
            if (entry.type() == EntryType.STATEMENT) {
                StatementDay day = entry.statement();
                firstDays.merge(day.gateway(), day.happenedOn(), BinaryOperator.minBy(Comparator.naturalOrder()));
            }
        });
        firstDays.forEach(
                (gateway, first) -> doubts.add("Rows of statements are withdrawn. After step 5, import those of "
                        + gateway + " again, from " + first + " on."));
    }

    /** A closed period loses its withdrawn entries, and does not get them back unless a person reopens it. */
    private Optional<String> displaced(LocalDate closedThrough) {
        var count = new AtomicLong();
        readWithdrawn(entry -> count.addAndGet(entry.days().anyMatch(day -> !day.isAfter(closedThrough)) ? 1 : 0));
        return Optional.of(
                        "The closed period changes: it loses " + count
                                + " of the withdrawn entries, and what they booked is booked afresh on "
                                + closedThrough.plusDays(1)
                                + ". To have it on its own days, reopen the period before step 5, and close it after the audit.")
                .filter(any -> count.get() > 0);
    }

    private List<String> withdrawalInWords() {
        String ends = domain + ": the restored table ends at entry " + backup.seq() + ".";
        if (!withdraws()) {
            return List.of(
                    ends
                            + (hasBooks()
                                    ? ""
                                    : " The stack has not had these books. If they went on after that entry, raise the shop's series."));
        }
        return Stream.concat(
                        Stream.of(ends + " Entries " + (backup.seq() + 1) + " to " + later.through()
                                + " are withdrawn, and their numbers stay void."),
                        destinations.stream()
                                .map(destination -> "  " + destination.name()
                                        + (destination.position() > backup.seq()
                                                ? " has had them up to " + destination.position()
                                                : " has had none of them")
                                        + (destination.reason() == null
                                                ? "."
                                                : ", and may have the next: " + destination.reason())))
                .toList();
    }

    void readWithdrawn(Consumer<FeedEntry> each) {
        var unused = LaterEntries.read(stack.feeds().of(domain), backup, entry -> each.accept(redo.erased(entry)));
    }

    /** Saves what was given out, erased or closed. It runs before the copy, which overwrites that knowledge. */
    void prepare() {
        redo.save();
        if (listed != null) {
            var unused = stack.shops().writer().voidNumbers(domain, later.invoice(), later.creditNote());
        }
    }

    /** After the copy. Returns what is left for a person to do. */
    Stream<String> takeUp() {
        stack.shops().writer().relist(domain);
        ListedShop shop = stack.shops().listed(domain).orElseThrow();
        Ports ports = stack.ports();
        var moves = new DestinationMoves(
                ports.table(), stack.feeds(), unwoken -> {}, ports.telemetry(), ports.clock(), ports.waiter());
        stack.destinations().of(shop).stream()
                .filter(destination -> destination.position() >= backup.seq())
                .forEach(destination -> moves.rewind(shop, destination.name(), backup.seq()));
        if (stack.shops().writer().voidNumbers(domain, later.invoice(), later.creditNote())) {
            stack.shops().connected(domain).settings().destinations().stream()
                    .filter(destination -> destination.start().position() > backup.seq())
                    .forEach(destination -> doubts.add("Lower the startAfter of " + destination.name() + " to "
                            + backup.seq() + ", or it will be spared new entries."));
        } else {
            doubts.add(
                    "It has no settings in this stack. If it is still in use, add it again with its file: bookonce shop add FILE");
        }
        // The marks are the backup's, and the rows that were kept are newer.
        stack.attention().doubt(domain);
        redo.run(shop);
        return doubts();
    }

    /** After an earlier restore, or with a shop that was added afresh, the same positions hold other entries. */
    private void refuseAnotherHistory(Feed restored, Feed own) {
        List<Long> shared = List.of(Math.min(
                backup.seq(), Damage.unless(own::head).map(FeedHead::seq).orElse(backup.seq())));
        Function<List<FeedEntry>, List<String>> marks = entries ->
                entries.stream().map(entry -> entry.id() + entry.at()).toList();
        List<String> ours = Damage.unless(() -> own.at(shared)).map(marks).orElse(List.of());
        if (!ours.isEmpty() && !ours.equals(marks.apply(restored.at(shared)))) {
            throw new Trouble("The stack has begun other books for " + domain + ": its entry " + shared.get(0)
                    + " is not the one in that table. Only a backup from before they part can be put in place.");
        }
    }

    private void findDestinations(ListedShop shop) {
        for (String name : shop.destinations()) {
            Damage.unless(() -> stack.destinations().view(domain, name, later.through()))
                    .ifPresentOrElse(
                            destinations::add,
                            () -> doubts.add(
                                    "How far " + name
                                            + " had got cannot be read, so it is set to where it was at the backup. Skip the entries that it has, if it would book them twice."));
        }
    }
}
