package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Terms.anyOf;
import static dev.bookonce.relay.odoo.Terms.where;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.relay.Answer;
import dev.bookonce.relay.ErpReceiver;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Waiter;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Gives Odoo a batch at a time, and halves one that it refuses until the entry at fault stands alone. */
public final class OdooReceiver implements ErpReceiver {
    /** This time and one more call fit within the relay's lease. */
    private static final Duration TIME_FOR_A_BATCH = Duration.ofSeconds(18);
    /** How long a turn may pause to keep to Odoo's rate limit. The relay's time-out allows for it. */
    private static final Duration PATIENCE = Duration.ofSeconds(200);

    /** A refusal is tried again, since Odoo also refuses the loser of a race between two relays. The next try finds the work done. */
    private static final int MOST_TRIES = 3;

    private final ShopSettings shop;
    private final Destination.Odoo settings;

    private final OrderRepository orders;
    private final Feed feed;
    private final Clock clock;
    private final Pace pace;
    private final OdooApi api;
    private @Nullable Books books;

    public OdooReceiver(
            ShopSettings shop,
            Destination.Odoo settings,
            Http http,
            OrderRepository orders,
            Feed feed,
            Clock clock,
            Waiter waiter) {
        this.clock = clock;
        this.shop = shop;
        this.settings = settings;

        this.orders = orders;
        this.feed = feed;
        pace = new Pace(clock, waiter);
        api = new OdooApi(settings, http, pace, null);
    }

    @Override
    public Destination.Start start() {
        return settings.start();
    }

    @Override
    public Answer send(List<FeedEntry> entries) {
        pace.allow(TIME_FOR_A_BATCH);
        Orders known = ordersOf(entries);
        var receipts = new ArrayList<Answer.Receipt>();
        int taken = 0;
        int size = entries.size();
        int refusals = 0;
        // Each turn takes an entry, halves the batch, or counts a refusal.
        while (taken < entries.size()) {
            List<FeedEntry> batch = entries.subList(taken, Math.min(taken + size, entries.size()));
            try {
                receipts.addAll(new Booking(books(), known).book(batch));
                taken += batch.size();
                refusals = 0;
            } catch (ErpTrouble trouble) {
                if (trouble.kind() != ErpTrouble.Kind.REFUSED || (batch.size() == 1 && ++refusals == MOST_TRIES)) {
                    return failure(entries, taken, receipts, trouble);
                }
                size = (batch.size() + 1) / 2;
            }
        }
        return new Answer(taken, PushView.State.DELIVERED, false, "", Duration.ZERO, null, receipts);
    }

    @Override
    public CheckReport check() {
        pace.allow(TIME_FOR_A_BATCH);
        return newCheck().inFull(clock.instant());
    }

    @Override
    public String settingsDigest() {
        return Digest.of(Json.write(settings), Json.write(shop.accounts()));
    }

    @Override
    public void requireFit() {
        pace.allow(TIME_FOR_A_BATCH);
        newCheck().requireFit();
    }

    @Override
    public void whileSlowedDown(BooleanSupplier stillOurs) {
        pace.bePatient(PATIENCE, stillOurs);
    }

    @Override
    public List<String> risks() {
        return AccessCheck.expiringKeys(api, clock.instant());
    }

    @Override
    public List<String> rehearse(List<FeedEntry> entries) {
        var records = new ArrayList<String>();

        pace.allow(TIME_FOR_A_BATCH);
        new Booking(Books.read(api.rehearsing(records), shop, settings), ordersOf(entries)).book(entries);
        return records;
    }

    @Override
    public Map<Long, String> differences(
            List<FeedEntry> entries, Map<Long, Map<String, BigDecimal>> posted, long delivered) {
        return Comparison.of(books(), ordersOf(entries), entries, posted, delivered);
    }

    @Override
    public List<Long> changedSince(Instant since) {
        String time = Fields.time(since);
        String ours = Origin.anyIn(shop.domain());
        List<JsonNode> moves = api.search(
                Move.MODEL,
                Origin.FIELD_OF_DOCUMENTS + " " + Origin.FIELD_OF_ENTRIES,
                Origin.ofAMove("=like", ours),
                anyOf(List.of(where("write_date", ">=", time), where("line_ids.write_date", ">=", time))));
        List<Object> isOurs = where(Origin.FIELD_OF_TRANSFERS, "=like", ours);
        Terms changed = anyOf(List.of(where("write_date", ">=", time), where("move_line_ids.write_date", ">=", time)));
        List<JsonNode> transfers =
                settings.stock() ? api.search(Transfer.MODEL, Origin.FIELD_OF_TRANSFERS, isOurs, changed) : List.of();
        Stream<Long> edited =
                Stream.concat(moves.stream(), transfers.stream()).flatMap(record -> Origin.positionIn(record).stream());
        return Stream.concat(edited, new MatchedByHand(books()).positionsSince(time, shop.domain()))
                .toList();
    }

    /** Before a refusal stops the destination, discards the drafts and finds out whether the entry is posted. Retries if Odoo is down. */
    private Answer failure(List<FeedEntry> entries, int taken, List<Answer.Receipt> receipts, ErpTrouble trouble) {
        FeedEntry entry = entries.get(taken);
        String standing = " may not be booked. ";
        try {
            if (trouble.kind() == ErpTrouble.Kind.REFUSED) {
                var booking = new Booking(books(), ordersOf(entries));
                standing = booking.isPartlyBooked(entry)
                        ? " is in Odoo but not finished, so do not book it by hand. "
                        : " is not booked. ";
                booking.discardDrafts(entries.subList(taken, entries.size()));
            }
        } catch (ErpTrouble again) {
            if (again.kind() == ErpTrouble.Kind.UNAVAILABLE) {
                return failure(entries, taken, receipts, again);
            }
        }
        Http.Reply reply = trouble.reply();
        Duration wait = trouble.askedToWait(clock.instant());
        if (trouble.kind() == ErpTrouble.Kind.UNAVAILABLE) {
            return new Answer(taken, PushView.State.UNKNOWN, true, trouble.reason(), wait, reply, receipts);
        }
        String reason = entry.title() + standing + trouble.reason();
        return new Answer(taken, PushView.State.NOT_DONE, false, reason, wait, reply, receipts);
    }

    private Orders ordersOf(List<FeedEntry> entries) {
        return new Orders(shop, entries, orders, feed);
    }

    private OdooCheck newCheck() {
        return new OdooCheck(api, shop, settings, feed);
    }

    private Books books() {
        if (books == null) {
            books = Books.read(api, shop, settings);
        }
        return books;
    }
}
