package dev.bookonce.practice;

import dev.bookonce.practice.admin.Access;
import dev.bookonce.practice.admin.AdminApi;
import dev.bookonce.practice.admin.QueryRoot;
import dev.bookonce.practice.admin.Reply;
import dev.bookonce.practice.intake.OrderFile;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.Storefront;
import dev.bookonce.practice.webhooks.Webhooks;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A small Shopify in memory: {@code shop.place(item("MUG", 2, "25.00")).pay().refund("MUG", 1)}.
 *
 * <p>It is thread-safe, cheap to create and deterministic. It opens no socket: call {@link #handle}, or put a
 * {@link ShopServer} around it.
 */
public final class PracticeShop {
    public static final String DOMAIN = "practice.myshopify.com";
    public static final String MAIN_LOCATION = "1001";

    private final Storefront storefront;
    private final OrderStore store;
    private final Webhooks webhooks;
    private final BackOffice office;
    private final Access access;
    private final AdminApi api;
    private final PracticePayments payments;

    public PracticeShop(Clock clock) {
        this(DOMAIN, clock);
    }

    public PracticeShop(String domain, Clock clock) {
        storefront = new Storefront(domain);
        store = new OrderStore(clock);
        webhooks = new Webhooks(storefront, clock);
        office = new BackOffice(clock, storefront, store, webhooks);
        access = new Access(domain, clock);
        var account = new PaymentsAccount();
        payments = new PracticePayments(office, storefront, account);
        api = new AdminApi(new QueryRoot(storefront, store, access, webhooks.subscriptions(), account), access, clock);
    }

    public String domain() {
        return storefront.domain();
    }

    /** The static token, which works until it is revoked. */
    public String accessToken() {
        return access.staticToken();
    }

    public String webhookSecret() {
        return webhooks.secret();
    }

    /** The outbox, the subscriptions and signing. */
    public Webhooks webhooks() {
        return webhooks;
    }

    /** Payouts, fees and chargebacks. */
    public PracticePayments payments() {
        return payments;
    }

    /** Tokens and scopes. */
    public Access access() {
        return access;
    }

    /** Outages, the rate limit and the log of calls. */
    public AdminApi api() {
        return api;
    }

    /** New York's until changed. */
    public PracticeShop timeZone(ZoneId zone) {
        storefront.moveTo(zone);
        return this;
    }

    public PracticeShop address(Address own) {
        storefront.moveTo(own);
        return this;
    }

    /** The shop's own currency for the orders placed from now on. USD until changed. */
    public PracticeShop currency(String code) {
        storefront.tradeIn(code);
        return this;
    }

    /** Changes made from now on take this long to reach {@code orders} and {@code ordersCount}. */
    public PracticeShop searchLag(Duration lag) {
        store.index().lagBy(lag);
        return this;
    }

    public PracticeOrder place(Item... items) {
        return place(Basket.basket(items));
    }

    public PracticeOrder place(Basket basket) {
        return order(office.place(basket));
    }

    public PracticeOrder order(String id) {
        return new PracticeOrder(office, office.latest(id).id(), office::change);
    }

    /**
     * Takes in a whole order from Shopify's webhook JSON, and sends no webhook. The same file again, or an older
     * version, changes nothing; a later version adds to the ledger.
     *
     * @throws IllegalArgumentException naming the field, if the file is not an order
     */
    public PracticeOrder takeIn(byte[] json) {
        return takeIn(new OrderFile(json, office.now()));
    }

    /** Replays a file that {@link #keepFilesWith} kept. The same files in the same order give the same orders. */
    public PracticeOrder takeIn(OrderFile file) {
        return order(office.takeIn(file));
    }

    /** From now on each file that changes an order goes to the keeper first. Set it after replaying. */
    public void keepFilesWith(Consumer<OrderFile> keeper) {
        office.keepFilesWith(keeper);
    }

    /** Ends every token and subscription, and sends {@code app/uninstalled}. */
    public void uninstall() {
        access.uninstall();
        webhooks.announceUninstall();
    }

    /** Answers the Admin API, the token endpoint and {@code POST /practice/orders}. Header names may be in any case. */
    public Reply handle(String method, String path, Map<String, String> headers, byte[] body) {
        if (!method.equals("POST")) {
            return Reply.error(404, "Not Found");
        }
        Map<String, String> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        named.putAll(headers);
        String token = named.getOrDefault("X-Shopify-Access-Token", "");
        return switch (path) {
            case AdminApi.GRAPHQL_PATH -> api.query(token, body);
            case AdminApi.TOKEN_PATH -> api.grant(named.getOrDefault("Content-Type", ""), body);
            case "/practice/orders" -> access.accepts(token) ? answerTakeIn(body) : Reply.unauthorised();
            default -> Reply.error(404, "Not Found");
        };
    }

    private Reply answerTakeIn(byte[] body) {
        try {
            return Reply.json(200, Map.of("id", takeIn(body).id()));
        } catch (IllegalArgumentException notAnOrder) {
            return Reply.error(422, String.valueOf(notAnOrder.getMessage()));
        }
    }
}
