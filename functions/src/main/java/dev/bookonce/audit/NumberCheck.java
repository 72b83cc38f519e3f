package dev.bookonce.audit;

import dev.bookonce.audit.AuditState.Checked;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.shops.Shop;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows the feed's positions and the numbers of both kinds of document, and reports any that is skipped or used again. */
final class NumberCheck {
    private final Shop shop;
    private final Map<DocumentKind, LastNumbers> last = new EnumMap<>(DocumentKind.class);
    private long seq;

    NumberCheck(Checked checked, Shop shop) {
        this.shop = shop;
        seq = checked.seq();
        last.put(DocumentKind.INVOICE, LastNumbers.of(checked.invoice(), checked.invoiceYears()));
        last.put(DocumentKind.CREDIT_NOTE, LastNumbers.of(checked.creditNote(), checked.creditNoteYears()));
    }

    Checked checked() {
        LastNumbers invoices = last(DocumentKind.INVOICE);
        LastNumbers creditNotes = last(DocumentKind.CREDIT_NOTE);
        return new Checked(
                seq, invoices.running(), creditNotes.running(), invoices.yearsIfAny(), creditNotes.yearsIfAny());
    }

    List<Finding> check(FeedEntry entry) {
        var findings = new ArrayList<>(missing("feed entry", seq, entry.seq() - 1, null));
        seq = entry.seq();
        if (entry.type().issuesDocument()) {
            DocumentKind kind = entry.type() == EntryType.INVOICE ? DocumentKind.INVOICE : DocumentKind.CREDIT_NOTE;
            Document.Heading heading = entry.dataAs(Document.Heading.class);
            findings.addAll(follow(entry, kind, DocumentNumber.of(heading)));
            last.put(kind, last(kind).after(DocumentNumber.of(heading)));
        }
        return findings;
    }

    /** Reports the positions and numbers that the counters have given out but that are missing at the end of the feed. */
    List<Finding> missingUpTo(FeedHead head) {
        var findings = new ArrayList<>(missing("feed entry", seq, head.seq(), null));
        seq = Math.max(seq, head.seq());
        for (DocumentKind kind : DocumentKind.values()) {
            LastNumbers seen = last(kind);
            LastNumbers given = head.last(kind);
            findings.addAll(missing(Words.label(kind), seen.running(), given.running(), null));
            given.byYear()
                    .forEach((year, place) -> findings.addAll(missing(Words.label(kind), seen.in(year), place, year)));
            last.put(kind, seen.orLater(given));
        }
        return findings;
    }

    private List<Finding> follow(FeedEntry entry, DocumentKind kind, DocumentNumber number) {
        Integer year = number.year();
        List<Long> firsts = shop.series(kind).stream()
                .filter(series -> series.countsByYear() == (year != null))
                .map(series -> year == null ? series.first() : series.firstOf(year))
                .toList();
        long before = last(kind).before(number);
        long place = number.place();
        if (place <= before) {
            return List.of(about(
                    entry, Finding.Kind.NUMBER_REUSED, "The number " + number.text() + " had been given out before."));
        }
        if (place > firsts.stream().findFirst().orElse(1L) && !firsts.contains(place)) {
            return missing(Words.label(kind), before, place - 1, year);
        }
        String jump =
                "The series jumps from " + before + " to " + number.text() + ", since its first number was raised.";
        return before > 0 && place > before + 1 ? List.of(about(entry, Finding.Kind.NOTE, jump)) : List.of();
    }

    private LastNumbers last(DocumentKind kind) {
        return last.getOrDefault(kind, LastNumbers.NONE);
    }

    private static Finding about(FeedEntry entry, Finding.Kind kind, String cause) {
        return new Finding(kind, entry.orderId(), entry.data().path("orderName").stringValue(null), entry.seq(), cause);
    }

    private static List<Finding> missing(String what, long last, long upTo, @Nullable Integer year) {
        String places = last + 1 == upTo ? Long.toString(upTo) : (last + 1) + " to " + upTo;
        String cause = "There is no " + what + " " + places + (year == null ? "" : " of " + year) + ".";
        return upTo <= last ? List.of() : List.of(new Finding(Finding.Kind.NUMBER_GAP, null, null, null, cause));
    }
}
