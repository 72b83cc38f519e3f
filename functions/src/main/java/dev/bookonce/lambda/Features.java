package dev.bookonce.lambda;

import dev.bookonce.accounting.MonthCheckpoints;
import dev.bookonce.accounting.PeriodLog;
import dev.bookonce.api.SavedReplies;
import dev.bookonce.attention.AttentionList;
import dev.bookonce.audit.AuditReports;
import dev.bookonce.connect.Admission;
import dev.bookonce.connect.ConnectPages;
import dev.bookonce.connect.Invitations;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.intake.Strays;
import dev.bookonce.intake.WebhookIntake;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.orders.search.OrderSearch;
import dev.bookonce.orders.search.OrderViews;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.sync.CatchUpCalls;
import dev.bookonce.orders.sync.OrderSync;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.payouts.Matching;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.privacy.Eraser;
import dev.bookonce.privacy.ErasureFanOut;
import dev.bookonce.privacy.Privacy;
import dev.bookonce.queue.Turn;
import dev.bookonce.relay.Destinations;
import dev.bookonce.relay.Erps;
import dev.bookonce.relay.Outages;
import dev.bookonce.relay.PushLog;
import dev.bookonce.relay.Relay;
import dev.bookonce.relay.RetryList;
import dev.bookonce.schedule.Schedule;
import dev.bookonce.shops.Checkup;
import dev.bookonce.shops.Connections;
import dev.bookonce.shops.DefaultsChanges;
import dev.bookonce.shops.DefaultsEffects;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Purge;
import dev.bookonce.shops.SellersSeries;
import dev.bookonce.shops.SettingsChanges;
import dev.bookonce.shops.SettingsLock;
import dev.bookonce.shops.ShopChanges;
import dev.bookonce.shops.ShopCheck;
import dev.bookonce.shops.Shops;
import dev.bookonce.shops.Signers;
import dev.bookonce.statements.Statements;
import dev.bookonce.stats.DeliveryCounts;
import dev.bookonce.status.ShopStatuses;
import dev.bookonce.storefront.Storefronts;
import dev.bookonce.table.RetryingTable;
import software.amazon.awssdk.utils.Lazy;

/**
 * Builds each feature from the ports that it uses. A function keeps one instance, since the shops and the platform cache things
 * between calls. Nothing is built until it is asked for, so a function needs only its own ports.
 */
public final class Features {
    private final Ports ports;
    private final Lazy<Shops> shops;
    private final Lazy<Storefronts> storefronts;
    private final Lazy<CatchUpCalls> catchUps;

    public Features(Ports ports) {
        this.ports = ports;
        catchUps = new Lazy<>(() -> new CatchUpCalls(ports.table(), ports::jobs, ports.clock(), ports.telemetry()));
        shops = new Lazy<>(() -> new Shops(ports.table(), ports.vault(), ports.clock()));
        storefronts = new Lazy<>(() -> Platforms.on(ports));
    }

    public Ports ports() {
        return ports;
    }

    public Shops shops() {
        return shops.getValue();
    }

    public Storefronts storefronts() {
        return storefronts.getValue();
    }

    public Feeds feeds() {
        return new Feeds(ports.table(), ports.blobs(), ports.clock(), ports.waiter());
    }

    public Connections connections() {
        return new Connections(ports.table(), ports.clock());
    }

    public ShopChanges shopChanges() {
        return new ShopChanges(shops(), settingsChanges(), storefronts(), ports.webhookUrl(), ports.clock());
    }

    public SettingsChanges settingsChanges() {
        var lock = new SettingsLock(shops(), ports.table(), ports.clock());
        return new SettingsChanges(
                shops(), feeds(), lock, sellersSeries(), connections(), destinations()::of, ports.clock());
    }

    public DefaultsChanges defaultsChanges() {
        var lock = new SettingsLock(shops(), ports.table(), ports.clock());
        return new DefaultsChanges(
                shops(),
                lock,
                before -> new DefaultsEffects(ports.table(), feeds(), destinations()::lacking, before),
                this::beginARound);
    }

    /** Gives every shop a job now, which spares it the wait for the schedule. */
    private void beginARound() {
        ports.jobs().send(new Turn(ports.now(), 0).envelope(ports.now()));
    }

    public Invitations invitations() {
        return new Invitations(ports.table(), shopChanges(), ports.clock());
    }

    ConnectPages connectPages() {
        return new ConnectPages(
                new Admission(invitations(), shopChanges(), checkup(), ports.jobs(), ports.telemetry(), ports.clock()));
    }

    Checkup checkup() {
        return new Checkup(shops(), connections(), ports.telemetry(), ports.webhookUrl(), ports.clock());
    }

    public Purge purge() {
        return new Purge(settingsChanges(), ports.table(), new ShopContents(this), ports::workEndsBy, ports.clock());
    }

    public ShopCheck shopCheck() {
        return new ShopCheck(storefronts(), sellersSeries(), ports.webhookUrl(), ports.sweepEvery(), ports.clock());
    }

    private SellersSeries sellersSeries() {
        return new SellersSeries(ports.table(), feeds());
    }

    public WebhookIntake intake() {
        var signers = new Signers(ports.table(), ports.vault(), ports.clock());
        return new WebhookIntake(storefronts(), signers, ports.blobs(), ports.orders(), ports.clock());
    }

    public OrderRepository orders() {
        return new OrderRepository(ports.table(), feeds(), ports.clock());
    }

    public OrderWriter orderWriter() {
        return new OrderWriter(orders(), feeds(), ports.waiter());
    }

    public OrderSync orderSync() {
        return new OrderSync(
                orders(), orderWriter(), storefronts(), catchUps(), ports.blobs(), ports.telemetry(), ports.clock());
    }

    CatchUpCalls catchUps() {
        return catchUps.getValue();
    }

    public OrderViews orderViews(ListedShop shop) {
        return new OrderViews(ports.table(), feeds().of(shop.domain()), shop);
    }

    public OrderSearch orderSearch(ListedShop shop) {
        return new OrderSearch(ports.table(), feeds().of(shop.domain()), orderViews(shop), shop.domain());
    }

    public Rechecks rechecks() {
        return new Rechecks(ports.table(), ports.orders(), ports.clock());
    }

    public PayoutRepository payouts(String shop) {
        return new PayoutRepository(ports.table(), feeds(), shop);
    }

    Matching matching(ListedShop shop) {
        return new Matching(orders(), orderSearch(shop), feeds().of(shop.domain()), shop.domain());
    }

    public Statements statements(ListedShop shop) {
        return new Statements(
                ports.table(), feeds(), matching(shop), payouts(shop.domain()), shop, ports.clock(), ports.waiter());
    }

    public MonthCheckpoints checkpoints(String shop) {
        return new MonthCheckpoints(ports.table(), ports.blobs(), feeds(), shop);
    }

    public PeriodLog periodLog(String shop) {
        return new PeriodLog(ports.table(), feeds(), shop);
    }

    public Deliveries deliveries() {
        return new Deliveries(ports.table(), ports.blobs());
    }

    public Strays strays() {
        return new Strays(ports.table(), ports.blobs(), ports.telemetry());
    }

    public OrderErasure orderErasure() {
        return new OrderErasure(ports.table(), orderWriter(), feeds(), deliveries());
    }

    public Eraser eraser() {
        return new Eraser(
                storefronts(), orders(), orderErasure(), deliveries(), pushLog(), savedReplies(), this::checkpoints);
    }

    Privacy privacy() {
        ErasureFanOut fanOut = erasureFanOut();
        return new Privacy(
                ports.table(), ports.blobs(), ports.orders(), strays(), deliveries(), fanOut, ports.telemetry());
    }

    public ErasureFanOut erasureFanOut() {
        return new ErasureFanOut(ports.table(), orders(), orderErasure(), ports::orders);
    }

    public Schedule schedule() {
        return new Schedule(ports.table(), ports.clock());
    }

    public AttentionList attention() {
        return new AttentionList(ports.table());
    }

    public ShopStatuses statuses() {
        return new ShopStatuses(ports.table(), feeds(), outages(), ports.sweepEvery(), ports.clock());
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
        return new PushLog(ports.table(), feeds(), orders(), ports.clock());
    }

    public Destinations destinations() {
        return new Destinations(ports.table(), feeds());
    }

    public Relay relay() {
        var table = new RetryingTable(ports.table(), ports.waiter());
        Feeds feeds = feeds().on(table);
        var pushes = new PushLog(table, feeds, new OrderRepository(table, feeds, ports.clock()), ports.clock());
        var receivers = new Receivers(this);
        return new Relay(
                table,
                feeds,
                pushes,
                receivers::of,
                receivers::isShared,
                ports.telemetry(),
                ports.clock(),
                ports.waiter());
    }

    public RetryList retryList() {
        return new RetryList(ports.table(), feeds(), ports.clock());
    }

    public Outages outages() {
        return new Outages(ports.table(), shops());
    }

    public Erps erps() {
        return new Erps(feeds(), destinations(), pushLog(), new Receivers(this)::of);
    }

    public SavedReplies savedReplies() {
        var table = new RetryingTable(ports.table(), ports.waiter());
        return new SavedReplies(table, ports.blobs(), ports.telemetry(), ports.clock());
    }
}
