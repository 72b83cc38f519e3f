package dev.bookonce.ledger;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps the books of one {@link Story}. Every read is made twice, and the second must find nothing. */
final class Desk {
    private static final Policy POLICY = new Policy(InvoiceOn.PAID, Instant.EPOCH);

    private final Story story;
    private final List<Document> issued = new ArrayList<>();
    private BookedSoFar booked = BookedSoFar.NOTHING;
    private Standing standing;
    private Instant now = Story.START;
    private int read;

    private Desk(Story story) {
        this.story = story;
    }

    /** Has seen every step so far. */
    static Desk following(Story story) {
        return new Desk(story).catchUp();
    }

    static Desk seeingTheEndOf(Story story) {
        var desk = new Desk(story);
        desk.read = story.snapshots().size() - 1;
        return desk.catchUp();
    }

    /** Checks the status and the documents after the first invoice, step by step and from the final state alone. */
    static void assertCorrections(Story story, OrderStatus status, String... documents) {
        for (Desk desk : List.of(following(story), seeingTheEndOf(story))) {
            assertThat(desk.corrections()).containsExactly(documents);
            assertThat(desk.standing.status()).as(desk.standing.reason()).isEqualTo(status);
        }
    }

    Desk catchUp() {
        for (; read < story.snapshots().size(); read++) {
            review(story.snapshots().get(read));
        }
        return this;
    }

    /** Reads the order again, unchanged, after some time. */
    Desk after(Duration time) {
        now = now.plus(time);
        story.after(time);
        review(story.snapshots().get(read - 1));
        return this;
    }

    Desk resolve(HoldAction action) {
        assertThat(standing.status()).isEqualTo(OrderStatus.HELD);
        booked = booked.settled(standing.holds().stream()
                .map(hold -> hold.settled(hold.choice(action).orElseThrow(), "A test", "a tester", now))
                .toList());
        return after(Duration.ZERO);
    }

    Desk resolveFirst(HoldAction action) {
        Hold hold = standing.holds().get(0);
        return settle(hold.settled(hold.choice(action).orElseThrow(), "A test", "a tester", now));
    }

    Desk settle(Settlement settlement) {
        booked = booked.settled(List.of(settlement));
        return after(Duration.ZERO);
    }

    /** Invoices less credit notes. */
    BigDecimal invoiced() {
        return booked.total();
    }

    Standing standing() {
        return standing;
    }

    List<Document> issued() {
        return issued;
    }

    /** Such as {@code CN 36.00 r1: MUG 40.00, ADJUSTMENT -4.00}, with the refund that it carries. */
    List<String> documents() {
        return issued.stream().map(Desk::written).toList();
    }

    List<String> corrections() {
        return documents().subList(1, issued.size());
    }

    private void review(OrderSnapshot order) {
        now = Collections.max(List.of(now, order.updatedAt()));
        Review review = Bookkeeper.review(order, booked, POLICY, now);
        var maker = new EntryMaker(booked, review.basis(), this::nextNumber, number -> {
            throw new AssertionError("No story changes " + number);
        });
        for (Draft draft : review.missing()) {
            if (draft.match(maker).data() instanceof Document document) {
                issued.add(document);
            }
        }
        booked = maker.booked();

        standing = review.standing();

        Review again = Bookkeeper.review(order, booked, POLICY, now);
        assertThat(again.missing()).as("a second run").isEmpty();
        assertThat(again.standing().status()).isEqualTo(standing.status());
    }

    private DocumentNumber nextNumber(DocumentKind kind, LocalDate date) {
        return new DocumentNumber((kind == DocumentKind.INVOICE ? "INV" : "CN") + (issued.size() + 1), null);
    }

    private static String written(Document document) {
        String refund = document.heading().refundId() == null
                ? ""
                : " " + document.heading().refundId();
        return document.heading().number().replaceAll("\\d", "") + " "
                + document.figures().total() + refund + ": "
                + document.figures().lines().stream()
                        .map(line -> line.title() + " " + line.total())
                        .collect(joining(", "));
    }
}
