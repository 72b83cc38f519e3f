package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.OdooApi.textIn;
import static dev.bookonce.relay.odoo.OdooApi.where;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feeds;
import dev.bookonce.orders.OrderRepository;
import dev.bookonce.platform.Http;
import dev.bookonce.relay.Answer;
import dev.bookonce.relay.ErpReceiver;
import dev.bookonce.relay.ErpTrouble;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives Odoo a batch at a time, and halves one that it refuses until the entry at fault stands alone. */
public final class OdooReceiver implements ErpReceiver {
    /** With one more call, that is within the relay's lease. */
    private static final Duration TIME_FOR_A_BATCH = Duration.ofSeconds(18);
    /** Odoo also refuses whoever loses a race with a second relay, and the next look then finds the work done. */
    private static final int MOST_TRIES = 3;

    private final ShopSettings shop;
    private final Destination.Odoo settings;
    private final Http http;
    private final OrderRepository orders;
    private final Feeds feeds;
    private final OdooApi api;
    private @Nullable Booking booking;

    public OdooReceiver(ShopSettings shop, Destination.Odoo settings, Http http, OrderRepository orders, Feeds feeds) {
        this.shop = shop;
        this.settings = settings;
        this.http = http;
        this.orders = orders;
        this.feeds = feeds;
        api = new OdooApi(settings, http, feeds.clock(), null);
    }

    @Override
    public Destination.Start start() {
        return settings.start();
    }

    @Override
    public Answer send(List<FeedEntry> entries) {
        api.allow(TIME_FOR_A_BATCH);
        Orders known = ordersOf(entries);
        var receipts = new ArrayList<Answer.Receipt>();
        int taken = 0;
        int size = entries.size();
        int refusals = 0;
        // Each turn takes an entry, halves the batch, or counts a refusal.
        while (taken < entries.size()) {
            List<FeedEntry> batch = entries.subList(taken, Math.min(taken + size, entries.size()));
            try {
                receipts.addAll(booking().book(batch, known));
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
        api.allow(TIME_FOR_A_BATCH);
        return new OdooCheck(api, shop, settings).run(feeds.of(shop.domain()).shopCurrency());
    }

    @Override
    public List<String> rehearse(List<FeedEntry> entries) {
        var records = new ArrayList<String>();
        var rehearsal = new OdooApi(settings, http, feeds.clock(), records);
        rehearsal.allow(TIME_FOR_A_BATCH);
        new Booking(rehearsal, shop, settings).book(entries, ordersOf(entries));
        return records;
    }

    @Override
    public Map<Long, String> differences(List<FeedEntry> entries) {
        return booking().differences(entries);
    }

    @Override
    public List<Long> changedSince(Instant since) {
        return api
                .search(
                        Move.MODEL,
                        "invoice_origin",
                        where("invoice_origin", "=like", "BookOnce % " + Origin.markOf(shop.domain())),
                        where("write_date", ">=", OdooApi.TIME.format(since.atOffset(ZoneOffset.UTC))))
                .stream()
                .flatMap(record -> Origin.positionIn(textIn(record, "invoice_origin")).stream())
                .toList();
    }

    /** A destination that stops leaves no draft, and says truly whether its entry is posted. Until that is known, it does not stop. */
    private Answer failure(List<FeedEntry> entries, int taken, List<Answer.Receipt> receipts, ErpTrouble trouble) {
        FeedEntry entry = entries.get(taken);
        String standing = " may not be booked. ";
        try {
            if (trouble.kind() == ErpTrouble.Kind.REFUSED) {
                standing = booking().isPartlyBooked(entry)
                        ? " is in Odoo but not finished, so do not book it by hand. "
                        : " is not booked. ";
                booking().discardDrafts(entries.subList(taken, entries.size()));
            }
        } catch (ErpTrouble again) {
            if (again.kind() == ErpTrouble.Kind.UNAVAILABLE) {
                return failure(entries, taken, receipts, again);
            }
        }
        Http.Reply reply = trouble.reply();
        Duration wait = reply == null
                ? Duration.ZERO
                : reply.askedToWait(feeds.clock().instant()).orElse(Duration.ZERO);
        return trouble.kind() == ErpTrouble.Kind.UNAVAILABLE
                ? new Answer(taken, PushView.State.UNKNOWN, true, trouble.reason(), wait, reply, receipts)
                : new Answer(
                        taken,
                        PushView.State.NOT_DONE,
                        false,
                        entry.title() + standing + trouble.reason(),
                        wait,
                        reply,
                        receipts);
    }

    private Orders ordersOf(List<FeedEntry> entries) {
        return new Orders(shop.domain(), entries, orders, feeds.of(shop.domain()));
    }

    private Booking booking() {
        if (booking == null) {
            booking = new Booking(api, shop, settings);
        }
        return booking;
    }
}
