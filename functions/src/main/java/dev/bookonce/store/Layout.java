package dev.bookonce.store;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.support.Digest;
import dev.bookonce.contract.json.Json;
import dev.bookonce.store.row.Arrivals;
import dev.bookonce.store.row.Attention;
import dev.bookonce.store.row.AuditReport;
import dev.bookonce.store.row.AuditState;
import dev.bookonce.store.row.BackfillState;
import dev.bookonce.store.row.Balance;
import dev.bookonce.store.row.Connection;
import dev.bookonce.store.row.Counters;
import dev.bookonce.store.row.Decision;
import dev.bookonce.store.row.DestinationState;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.store.row.FeedRow;
import dev.bookonce.store.row.Finding;
import dev.bookonce.store.row.HourTally;
import dev.bookonce.table.Lease;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Pointer;
import dev.bookonce.store.row.PrivacyRequest;
import dev.bookonce.store.row.Projected;
import dev.bookonce.store.row.Push;
import dev.bookonce.store.row.Registration;
import dev.bookonce.store.row.Run;
import dev.bookonce.store.row.SavedReply;
import dev.bookonce.store.row.ShopErasure;
import dev.bookonce.store.row.Span;
import dev.bookonce.store.row.SweepState;
import dev.bookonce.store.row.TriggerScan;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.Shelf;
import java.util.Locale;

/** Where every row of one shop lives. Each list is one partition, so nothing needs an index or a scan. */
public record Layout(String shop) {

    public static final Shelf<Registration> SHOPS = new Shelf<>("shops", "", Formats.REGISTRATION);

    /** The template's stream filter names this sort key: a change to it is what wakes the relay. */
    public static final String COUNTERS = "counters";

    public static Cell<SavedReply> savedReply(String keyDigest) {
        return new Cell<>(new Key("reply#" + keyDigest, "reply"), SavedReply.class);
    }

    /** The shop that a partition key belongs to. */
    public static String shopOf(String partition) {
        return partition.substring(0, partition.indexOf('#'));
    }

    public Cell<Counters> counters() {
        return state(COUNTERS, Counters.class);
    }

    public Shelf<FeedRow> feed() {
        return list("feed", FeedRow.class);
    }

    public Shelf<OrderRecord> orders() {
        return list("orders", Formats.ORDER);
    }

    /** The orders of a status that are to be read again: all that wait or are held, and the booked that reserve stock. */
    public Shelf<Attention> attention(OrderStatus status) {
        return list(Json.name(status), Attention.class);
    }

    /** Names can repeat, so each is a shelf of order ids. {@code #1001} and {@code 1001} are one name. */
    public Shelf<Pointer> named(String orderName) {
        String plain = orderName.strip().replaceFirst("^#", "").toLowerCase(Locale.ROOT);
        return new Shelf<>(shop + "#names", Digest.of(plain) + "#", Pointer.class);
    }

    public Cell<Pointer> document(String number) {
        return list("documents", Pointer.class).cell(number.toUpperCase(Locale.ROOT));
    }

    /** The documents whose number starts with the prefix, by the rest of it. */
    public Shelf<Pointer> documentsUnder(String prefix) {
        return new Shelf<>(shop + "#documents", prefix.toUpperCase(Locale.ROOT), Pointer.class);
    }

    public Shelf<EventRecord> events(String orderId) {
        return history(orderId, "event#", EventRecord.class);
    }

    public Shelf<Arrivals> arrivals(String orderId) {
        return history(orderId, "arrival#", Arrivals.class);
    }

    public Shelf<Decision> decisions(String orderId) {
        return history(orderId, "decision#", Decision.class);
    }

    public Shelf<Push> pushes(String orderId) {
        return history(orderId, "push#", Push.class);
    }

    public Cell<Push> push(String orderId, long seq, String destination) {
        return pushes(orderId).cell(Shelf.id(seq) + "#" + destination);
    }

    public Shelf<SavedReply.Trace> replies(String orderId) {
        return history(orderId, "reply#", SavedReply.Trace.class);
    }

    /** Deliveries that belong to no order. */
    public Shelf<EventRecord> strays() {
        return list("strays", EventRecord.class);
    }

    /** The id under which a stray was first kept, by its event key. */
    public Cell<String> strayId(String eventKey) {
        return list("stray-ids", String.class).cell(eventKey);
    }

    public Shelf<HourTally> tallies() {
        return list("tallies", HourTally.class);
    }

    public Shelf<Balance> balances() {
        return list("stock", Balance.class);
    }

    /** Where in the feed the entries dated in each month lie. */
    public Shelf<Span> months() {
        return list("months", Span.class);
    }

    public Shelf<AuditReport> audits() {
        return list("audits", Formats.AUDIT_REPORT);
    }

    /** A note of each hold that a person settled, by time, for the next audit's report. */
    public Shelf<Finding> settled() {
        return list("settled", Finding.class);
    }

    public Shelf<PrivacyRequest> privacyRequests() {
        return list("privacy", PrivacyRequest.class);
    }

    public Cell<DestinationState> destination(String name) {
        return state("destination#" + name, DestinationState.class);
    }

    public Cell<Projected> projected() {
        return state("projected", Projected.class);
    }

    public Cell<Connection> connection() {
        return state("connection", Connection.class);
    }

    public Cell<Run> run() {
        return state("run", Run.class);
    }

    public Cell<SweepState> sweep() {
        return state("sweep", SweepState.class);
    }

    public Cell<TriggerScan> triggerScan() {
        return state("trigger-scan", TriggerScan.class);
    }

    public Cell<Lease> settingsChange() {
        return state("settings-change", Lease.class);
    }

    public Cell<BackfillState> backfill() {
        return state("backfill", BackfillState.class);
    }

    public Cell<AuditState> audit() {
        return list("state", Formats.AUDIT_STATE).cell("audit");
    }

    public Cell<ShopErasure> erasure() {
        return state("erasure", ShopErasure.class);
    }

    public Cell<Lease> tokenRefresh() {
        return state("token-refresh", Lease.class);
    }

    private <T> Cell<T> state(String name, Class<T> type) {
        return list("state", type).cell(name);
    }

    private <T> Shelf<T> list(String name, Class<T> type) {
        return list(name, RowFormat.first(type));
    }

    private <T> Shelf<T> list(String name, RowFormat<T> format) {
        return new Shelf<>(shop + "#" + name, "", format);
    }

    private <T> Shelf<T> history(String orderId, String prefix, Class<T> type) {
        return new Shelf<>(shop + "#order#" + orderId, prefix, type);
    }
}
