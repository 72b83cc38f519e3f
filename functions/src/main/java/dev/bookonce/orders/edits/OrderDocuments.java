package dev.bookonce.orders.edits;

import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.EditRehearsal;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.Feeds;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.documents.BuyerChange;
import dev.bookonce.ledger.documents.HandEdits;
import dev.bookonce.ledger.documents.InvoiceBalances;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.Shop;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A document as it stands now, and the two things that a person may change in it. */
public record OrderDocuments(OrderRepository orders, OrderWriter writer, Feeds feeds, Clock clock) {

    public DocumentView find(String shop, String number) {
        Feed feed = feeds.of(shop);
        return view(orders.existing(shop, orderOf(number, feed)), feed.document(number));
    }

    /** Refuses what {@link #edit} would, and changes nothing. */
    public EditRehearsal rehearse(Shop shop, String number, DocumentEdit edit) {
        Feed feed = feeds.of(shop.domain());
        OrderRow order = orders.existing(shop.domain(), orderOf(number, feed));
        return new EditRehearsal(drafts(edit, feed.document(number), order, shop).stream()
                .flatMap(draft -> draft instanceof Draft.Replacement replacement
                        ? Stream.of(replacement.number())
                        : Stream.empty())
                .toList());
    }

    /** Returns the document that then stands: after a change of buyer, the new invoice. */
    public DocumentView edit(Shop shop, String number, DocumentEdit edit, String by) {
        Feed feed = feeds.of(shop.domain());
        String orderId = orderOf(number, feed);
        Document document = feed.document(number);
        var cause = new OrderUpdate.Cause(
                "edit",
                by,
                "Changed " + edit.fields() + " of " + document.heading().number());
        OrderRow edited = writer.amend(shop.listed(), orderId, order -> {
            List<Draft> drafts = drafts(edit, document, order, shop);
            if (drafts.isEmpty()) {
                return Optional.empty();
            }
            boolean otherBuyer =
                    edit.buyer() != null && !edit.applyTo(document.buyer()).isSameAs(document.buyer());
            OrderUpdate update = OrderUpdate.of(order, cause).withDrafts(drafts).withSettings(shop.settings());
            return Optional.of(otherBuyer ? toAnotherBuyer(update, BuyerChange.findingIn(shop.platform())) : update);
        });
        String replacement = issued(edited, document).replacedBy();
        return view(edited, edit.buyer() == null || replacement == null ? document : feed.document(replacement));
    }

    /** Correcting the buyer ends the finding that the shop's buyer has changed, even if the person spells the buyer differently. */
    private static OrderUpdate toAnotherBuyer(OrderUpdate update, String finding) {
        LastRead read = update.order().lastRead();
        return read == null || !read.findings().contains(finding)
                ? update
                : update.withOrder(update.order().withLastRead(read.without(finding)))
                        .withBasis(update.basis().acceptingChangedBuyer());
    }

    private List<Draft> drafts(DocumentEdit edit, Document document, OrderRow order, Shop shop) {
        return edit.buyer() == null ? details(edit, document, order) : buyer(edit, document, order, shop);
    }

    private static List<Draft> details(DocumentEdit edit, Document document, OrderRow order) {
        if (order.booked().erasure() != Erasure.NONE) {
            throw Refusal.conflict("The order's personal data has been erased, and its details stay blank.");
        }
        Issued issued = issued(order, document);
        edit.refuseIfStale(issued.details());
        return HandEdits.details(issued, edit.detailFields(), edit.applyTo(issued.details()));
    }

    private List<Draft> buyer(DocumentEdit edit, Document invoice, OrderRow order, Shop shop) {
        Feed feed = feeds.of(shop.domain());
        if (invoice.heading().kind() != DocumentKind.INVOICE) {
            throw new InvalidInput("buyer", "can be corrected on an invoice only");
        }
        if (order.booked().erasure() == Erasure.DETAILS_AND_BUYER) {
            throw Refusal.conflict("The order's buyer has been erased, and stays blank.");
        }
        Buyer buyer = edit.applyTo(invoice.buyer());
        String replacement = issued(order, invoice).replacedBy();
        if (replacement != null && !feed.document(replacement).buyer().isSameAs(buyer)) {
            throw Refusal.conflict(invoice.heading().number() + " has been replaced by " + replacement
                    + ", which names another buyer. This correction was not saved. If that buyer is wrong too, correct "
                    + replacement + ".");
        }
        List<String> standing = Issued.standing(order.booked().documents()).stream()
                .map(Issued::number)
                .toList();
        if (replacement == null && !standing.contains(invoice.heading().number())) {
            throw Refusal.conflict(invoice.heading().number()
                    + " only reverses a credit note. Correct one of the order's standing invoices.");
        }
        // A repeated request finishes what its first try began. If a later correction has replaced that, it does
        // nothing.
        return replacement == null || standing.contains(replacement)
                ? HandEdits.buyer(
                        standing.stream().map(feed::document).toList(),
                        buyer,
                        shop.settings().seller().onADocument(),
                        order.dateOf(clock.instant()),
                        new InvoiceBalances(order.booked(), payments(order, feed)))
                : List.of();
    }

    private static List<Payment> payments(OrderRow order, Feed feed) {
        return feed.at(order.entries()).stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .map(FeedEntry::payment)
                .toList();
    }

    private static DocumentView view(OrderRow order, Document asIssued) {
        Issued issued = issued(order, asIssued);
        return new DocumentView(asIssued.with(asIssued.buyer(), issued.details()), order.id(), issued.replacedBy());
    }

    private static Issued issued(OrderRow order, Document document) {
        return order.booked().document(document.heading().number()).orElseThrow();
    }

    private static String orderOf(String number, Feed feed) {
        return feed.orderOfDocument(number).orElseThrow(() -> Refusal.notFound("document " + number));
    }
}
