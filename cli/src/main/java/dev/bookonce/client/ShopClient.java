package dev.bookonce.client;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.EInvoiceFile;
import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.api.PairedEntry;
import dev.bookonce.contract.api.PayoutTransaction;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Periods;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.api.SearchHit;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.statements.StatementItem;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One shop's part of {@code /v1}. */
public record ShopClient(ApiClient api, String domain) {
    public Resource at(String... segments) {
        return root().at(segments);
    }

    public Resource root() {
        return api.at("shops", domain);
    }

    /** Returns a command line that the user can paste to run against this shop. */
    public String command(String words) {
        return api.command(words + " --shop " + domain);
    }

    public ShopStatus status() {
        return root().get(ShopStatus.class);
    }

    /** Finds orders by id, name or document number. Several orders can have the same name. */
    public List<OrderView> search(String text) {
        return at("search").with("q", text).items(OrderView.class).toList();
    }

    /**
     * Like {@link #search}, but falls back to a PO number, a Shopify admin URL, or a number without its leading zeros.
     * Use it only to show orders, not to change them.
     */
    public List<OrderView> searchLoosely(String text) {
        return at("search")
                .with("q", text)
                .with("match", "loosely")
                .items(OrderView.class)
                .toList();
    }

    public List<TimelineItem> timeline(String orderId) {
        return at("orders", orderId, "timeline").items(TimelineItem.class).toList();
    }

    public Resource orders(OrderStatus status) {
        return at("orders").with("status", Json.name(status));
    }

    public Resource uninvoiced() {
        return at("orders").with("status", OutstandingOrder.UNINVOICED);
    }

    public byte[] ubl(String number, UblProfile profile) {
        Resource ubl = at("documents", number, "ubl");
        return (profile == UblProfile.EN_16931 ? ubl : ubl.with("profile", Json.name(profile))).bytes();
    }

    public Stream<EInvoiceFile> eInvoices(LocalDate from, LocalDate to, UblProfile profile) {
        return at("e-invoices")
                .with("from", from)
                .with("to", to)
                .with("profile", Json.name(profile))
                .with("limit", 500)
                .allItems(EInvoiceFile.class);
    }

    public OrderView resolve(String orderId, Requests.Resolution resolution) {
        return at("orders", orderId, "resolve").post(resolution, OrderView.class);
    }

    public void retry(String orderId) {
        at("orders", orderId, "retry").post(Enqueued.class);
    }

    /** Asks for every order with this status to be read again, and returns their ids. */
    public List<String> retryAll(OrderStatus status) {
        return Resource.pages(
                        after -> at("retries").post(new Requests.RetryAll(status, after), Enqueued.class),
                        Enqueued::next)
                .flatMap(page -> page.orderIds().stream())
                .toList();
    }

    /** The feed's entries of these types that are dated in the period, both ends included. */
    public Stream<FeedEntry> entries(LocalDate from, LocalDate to, Predicate<EntryType> wanted) {
        String types =
                Stream.of(EntryType.values()).filter(wanted).map(Json::name).collect(joining(","));
        return at("entries")
                .with("from", from)
                .with("to", to)
                .with("type", types)
                .with("limit", 1000)
                .allItems(FeedEntry.class);
    }

    public Stream<JournalEntry> journal(LocalDate from, LocalDate to) {
        return at("journal")
                .with("from", from)
                .with("to", to)
                .with("limit", 1000)
                .allItems(JournalEntry.class);
    }

    public Stream<PairedEntry> pairedJournal(LocalDate from, LocalDate to) {
        return at("journal", "pairs")
                .with("from", from)
                .with("to", to)
                .with("limit", 1000)
                .allItems(PairedEntry.class);
    }

    public Periods periods() {
        return at("periods").get(Periods.class);
    }

    /** Starts the shop's job, which lists its orders and payouts. */
    public Periods askForALook() {
        return at("periods", "look").post(Periods.class);
    }

    public List<PayoutTransaction> payoutTransactionsOf(String orderId) {
        return at("orders", orderId, "payout-transactions")
                .items(PayoutTransaction.class)
                .toList();
    }

    public List<StatementItem> statementRowsOf(String orderId) {
        return at("orders", orderId, "statement-rows")
                .items(StatementItem.class)
                .toList();
    }

    /** The rows of gateways' statements that match nothing, and so are not booked. */
    public Resource rowsLeftOver() {
        return at("statement-rows").with("status", "left_over");
    }

    /** Finds payouts by id, or by the reference that the bank statement shows. */
    public List<PayoutView> searchPayouts(String text) {
        return at("payouts").with("q", text).items(PayoutView.class).toList();
    }

    /** The orders and payouts that fit, as a search across shops gives them. */
    public List<SearchHit> hits(String text) {
        return Stream.concat(
                        searchLoosely(text).stream().map(order -> new SearchHit(domain, null, order, null)),
                        searchPayouts(text).stream().map(payout -> new SearchHit(domain, null, null, payout)))
                .toList();
    }

    public MonthReport report(LocalDate from, LocalDate to) {
        Resource report = at("report").with("from", from).with("to", to);
        return Resource.pages(after -> report.after(after).get(MonthReport.Progress.class), MonthReport.Progress::next)
                .flatMap(progress -> Stream.ofNullable(progress.report()))
                .findFirst()
                .orElseThrow();
    }
}
