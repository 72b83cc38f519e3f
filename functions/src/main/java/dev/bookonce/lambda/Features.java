package dev.bookonce.lambda;

import dev.bookonce.api.SavedReplies;
import dev.bookonce.audit.AuditReports;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.intake.Strays;
import dev.bookonce.intake.WebhookIntake;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.CatchUpCalls;
import dev.bookonce.orders.sync.OrderSync;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.privacy.Eraser;
import dev.bookonce.privacy.ErasureFanOut;
import dev.bookonce.relay.Destinations;
import dev.bookonce.relay.Erps;
import dev.bookonce.relay.PushLog;
import dev.bookonce.relay.Relay;
import dev.bookonce.runtime.Retry;
import dev.bookonce.shops.Connections;
import dev.bookonce.shops.SellersSeries;
import dev.bookonce.shops.SettingsChanges;
import dev.bookonce.shops.ShopChanges;
import dev.bookonce.shops.ShopCheck;
import dev.bookonce.shops.Shops;
import dev.bookonce.stats.DeliveryCounts;
import dev.bookonce.storefront.shopify.admin.Shopify;
import software.amazon.awssdk.utils.Lazy;

/**
 * Gives each feature the ports that it uses. A function makes one of these and keeps it, since the shops and Shopify
 * remember things between calls. Nothing is built until it is asked for, so a function needs only its own ports.
 */
public final class Features {
    private final Ports ports;
    private final Lazy<Shops> shops;
    private final Lazy<Shopify> shopify;
    private final Lazy<CatchUpCalls> catchUps;

    public Features(Ports ports) {
        this.ports = ports;
        catchUps = new Lazy<>(() -> new CatchUpCalls(ports.table(), ports::jobs, ports.clock(), ports.telemetry()));
        shops = new Lazy<>(() -> new Shops(ports.table(), ports.vault(), ports.clock()));
        shopify = new Lazy<>(
                () -> new Shopify(ports.http(), ports.table(), ports.vault(), ports.clock(), ports.sleeper()));
    }

    public Ports ports() {
        return ports;
    }

    public Shops shops() {
        return shops.getValue();
    }

    public Shopify shopify() {
        return shopify.getValue();
    }

    public Feeds feeds() {
        return new Feeds(ports.table(), ports.blobs(), ports.clock(), ports.sleeper(), ports.random());
    }

    public Connections connections() {
        return new Connections(ports.table(), ports.clock());
    }

    public ShopChanges shopChanges() {
        return new ShopChanges(shops(), settingsChanges(), shopify(), ports.webhookUrl(), ports.clock());
    }

    public SettingsChanges settingsChanges() {
        return new SettingsChanges(shops(), feeds(), new Destinations(feeds())::of);
    }

    public ShopCheck shopCheck() {
        return new ShopCheck(
                shopify(), new SellersSeries(feeds()), ports.webhookUrl(), ports.sweepEvery(), ports.clock());
    }

    public WebhookIntake intake() {
        return new WebhookIntake(shops(), ports.blobs(), ports.orders(), ports.clock());
    }

    public OrderRepository orders() {
        return new OrderRepository(ports.table(), feeds());
    }

    public OrderSync orderSync() {
        return new OrderSync(orders(), shopify(), catchUps.getValue(), ports.blobs(), ports.telemetry());
    }

    public Rechecks rechecks() {
        return new Rechecks(ports.orders(), shops(), orders(), orderSync());
    }

    public PayoutRepository payouts() {
        return new PayoutRepository(feeds());
    }

    public Deliveries deliveries() {
        return new Deliveries(ports.table(), ports.blobs());
    }

    public Strays strays() {
        return new Strays(ports.table(), ports.blobs(), ports.telemetry());
    }

    public OrderErasure orderErasure() {
        return new OrderErasure(orders(), deliveries());
    }

    public Eraser eraser() {
        return new Eraser(orderErasure(), pushLog(), savedReplies());
    }

    public ErasureFanOut erasureFanOut() {
        return new ErasureFanOut(ports.table(), orderErasure(), ports::orders);
    }

    public JobProgress jobProgress() {
        return new JobProgress(ports.table(), ports.clock());
    }

    public AuditReports auditReports() {
        return new AuditReports(ports.table(), ports.clock());
    }

    public DeliveryCounts deliveryCounts() {
        return new DeliveryCounts(ports.table(), ports.clock());
    }

    public PushLog pushLog() {
        return new PushLog(ports.table(), feeds(), orders());
    }

    public Relay relay() {
        return new Relay(feeds(), new Receivers(this)::of, ports.telemetry());
    }

    public Erps erps() {
        return new Erps(feeds(), pushLog(), new Receivers(this)::of);
    }

    public SavedReplies savedReplies() {
        return new SavedReplies(
                ports.table(),
                ports.blobs(),
                new Retry(ports.sleeper(), ports.random()),
                ports.telemetry(),
                ports.clock());
    }
}
