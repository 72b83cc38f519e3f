package dev.bookonce.audit;

import dev.bookonce.audit.AuditState.Checked;
import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.shops.Shop;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the feed's positions and both series of numbers, and reports any that is skipped or used again. */
final class NumberCheck {
    private static final Pattern PLACE = Pattern.compile("\\d{1,18}$");

    private final Shop shop;
    private long seq;
    private long invoice;
    private long creditNote;

    NumberCheck(Checked checked, Shop shop) {
        this.shop = shop;
        seq = checked.seq();
        invoice = checked.invoice();
        creditNote = checked.creditNote();
    }

    Checked checked() {
        return new Checked(seq, invoice, creditNote);
    }

    List<Finding> check(FeedEntry entry) {
        var findings = new ArrayList<>(missing("feed entry", seq, entry.seq() - 1));
        seq = entry.seq();
        if (entry.type() == EntryType.INVOICE) {
            invoice = follow(entry, "invoice", invoice, shop.firstNumbers(DocumentKind.INVOICE), findings);
        } else if (entry.type() == EntryType.CREDIT_NOTE) {
            creditNote =
                    follow(entry, "credit note", creditNote, shop.firstNumbers(DocumentKind.CREDIT_NOTE), findings);
        }
        return findings;
    }

    /** What the counters have given out and the feed does not end with. */
    List<Finding> missingUpTo(FeedHead head) {
        List<Finding> findings = Stream.of(
                        missing("feed entry", seq, head.seq()),
                        missing("invoice", invoice, head.last(DocumentKind.INVOICE)),
                        missing("credit note", creditNote, head.last(DocumentKind.CREDIT_NOTE)))
                .flatMap(List::stream)
                .toList();
        seq = Math.max(seq, head.seq());
        invoice = Math.max(invoice, head.last(DocumentKind.INVOICE));
        creditNote = Math.max(creditNote, head.last(DocumentKind.CREDIT_NOTE));
        return findings;
    }

    private static long follow(FeedEntry entry, String what, long last, List<Long> firsts, List<Finding> findings) {
        String number = entry.data().path("number").asString();
        Matcher digits = PLACE.matcher(number);
        long place = digits.find() ? Long.parseLong(digits.group()) : 0;
        if (place <= last) {
            findings.add(
                    about(entry, Finding.Kind.NUMBER_REUSED, "The number " + number + " had been given out before."));
        } else if (place > firsts.get(0) && !firsts.contains(place)) {
            findings.addAll(missing(what, last, place - 1));
        } else if (last > 0 && place > last + 1) {
            findings.add(about(
                    entry,
                    Finding.Kind.NOTE,
                    "The series jumps from " + last + " to " + number + ", since its first number was raised."));
        }
        return Math.max(last, place);
    }

    private static Finding about(FeedEntry entry, Finding.Kind kind, String cause) {
        return new Finding(kind, entry.orderId(), entry.data().path("orderName").stringValue(null), entry.seq(), cause);
    }

    private static List<Finding> missing(String what, long last, long upTo) {
        String places = last + 1 == upTo ? Long.toString(upTo) : (last + 1) + " to " + upTo;
        return upTo <= last
                ? List.of()
                : List.of(new Finding(
                        Finding.Kind.NUMBER_GAP, null, null, null, "There is no " + what + " " + places + "."));
    }
}
