package dev.bookonce.cli.books;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.cli.base.Screen;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.api.JournalEntry.Posting;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms in which the journal is exported. */
enum JournalFormat {
    CSV(Integer.MAX_VALUE),
    HLEDGER(Integer.MAX_VALUE),
    XERO(300),
    QUICKBOOKS(999),
    /** Its rows are pairs of postings, which {@link DatevOptions} exports. */
    DATEV(99_999);

    /** Month names are the one way of writing a date that Xero reads alike in every region. */
    private static final DateTimeFormatter XERO_DATE = DateTimeFormatter.ofPattern("dd MMM uuuu", Locale.US);

    private static final DateTimeFormatter QUICKBOOKS_DATE = DateTimeFormatter.ofPattern("MM/dd/uuuu", Locale.US);
    /** Characters that hledger reads as the end of a line, or the start of a comment or a note. */
    private static final Pattern HLEDGER_SYNTAX = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp};|]");

    private static final int ACCOUNTS_WIDTH = 36;
    private static final int AMOUNTS_WIDTH = 12;

    /** The most postings that the accounting program imports from one file. */
    final int mostRows;

    JournalFormat(int mostRows) {
        this.mostRows = mostRows;
    }

    /**
     * @param taxRate Xero's name for the rate without tax, which it requires on every line
     * @param customer the QuickBooks customer that the receivable is booked to
     */
    record Choices(String taxRate, String customer) {
        static final String NO_TAX = "Tax Exempt";

        static Choices usualFor(ShopClient shop) {
            return new Choices(NO_TAX, shop.status().platform().toString());
        }
    }

    interface Saver {
        void save(String name, List<JournalEntry> entries) throws IOException;
    }

    record Plain(
            LocalDate date,
            String number,
            String reference,
            String description,
            String account,
            @Nullable BigDecimal debit,
            @Nullable BigDecimal credit,
            String currency,
            @Nullable String orderId,
            LocalDate happenedOn,
            String ownAccount,
            @Nullable String memo) {}

    record Xero(
            @JsonProperty("*Narration") String narration,
            @JsonProperty("*Date") String date,
            @JsonProperty("Description") String description,
            @JsonProperty("*AccountCode") String account,
            @JsonProperty("*TaxRate") String taxRate,
            @JsonProperty("*Amount") BigDecimal amount,
            @JsonProperty("TrackingName1") String trackingName1,
            @JsonProperty("TrackingOption1") String trackingOption1,
            @JsonProperty("TrackingName2") String trackingName2,
            @JsonProperty("TrackingOption2") String trackingOption2) {}

    record QuickBooks(
            @JsonProperty("Journal No.") String number,
            @JsonProperty("Journal Date") String date,
            @JsonProperty("Account Name") String account,
            @JsonProperty("Debits") @Nullable BigDecimal debit,
            @JsonProperty("Credits") @Nullable BigDecimal credit,
            @JsonProperty("Description") String description,
            @JsonProperty("Name") String name) {}

    void write(Stream<JournalEntry> entries, Choices choices, Screen screen) {
        switch (this) {
            case CSV -> Csv.write(Plain.class, rows(entries, JournalFormat::plain), screen);
            case XERO ->
                Csv.write(Xero.class, rows(entries, (entry, posting) -> xero(entry, posting, choices)), screen);
            case QUICKBOOKS ->
                Csv.write(
                        QuickBooks.class,
                        rows(entries, (entry, posting) -> quickBooks(entry, posting, choices)),
                        screen);
            case HLEDGER -> hledger(entries, screen);
            case DATEV -> throw new IllegalStateException("DATEV takes pairs, and no single postings");
        }
    }

    /** Splits the journal into files small enough to import, keeping each entry whole. Returns the number of files. */
    int inFiles(Stream<JournalEntry> entries, Saver saver) throws IOException {
        int files = 0;
        int rows = 0;
        var next = new ArrayList<JournalEntry>();
        for (Iterator<JournalEntry> each = entries.iterator(); each.hasNext(); ) {
            JournalEntry entry = each.next();
            if (rows > 0 && rows + entry.postings().size() > mostRows) {
                saver.save(fileName(++files), next);
                next.clear();
                rows = 0;
            }
            next.add(entry);
            rows += entry.postings().size();
        }
        saver.save(fileName(++files), next);
        return files;
    }

    private static String fileName(int number) {
        return String.format(Locale.ROOT, "journal-%04d.csv", number);
    }

    static Stream<Record> rows(Stream<JournalEntry> entries, BiFunction<JournalEntry, Posting, Record> row) {
        return entries.flatMap(entry -> entry.postings().stream().map(posting -> row.apply(entry, posting)));
    }

    static Plain plain(JournalEntry entry, Posting posting) {
        return new Plain(
                entry.date(),
                entry.number(),
                entry.reference(),
                entry.description(),
                posting.account(),
                positive(posting.amount()),
                positive(posting.amount().negate()),
                entry.currency(),
                entry.orderId(),
                entry.happenedOn(),
                posting.ownAccount().name(),
                posting.memo());
    }

    /** Xero makes one journal of the rows that share a narration and a date. */
    private static Xero xero(JournalEntry entry, Posting posting, Choices choices) {
        return new Xero(
                entry.description() + " (" + entry.number() + ")",
                XERO_DATE.format(entry.date()),
                Words.joined(" ", posting.ownAccount().name(), posting.memo()),
                posting.account(),
                choices.taxRate(),
                posting.amount(),
                "",
                "",
                "",
                "");
    }

    private static QuickBooks quickBooks(JournalEntry entry, Posting posting, Choices choices) {
        return new QuickBooks(
                "BO-" + entry.number(),
                QUICKBOOKS_DATE.format(entry.date()),
                posting.account(),
                positive(posting.amount()),
                positive(posting.amount().negate()),
                Words.joined(", ", entry.description(), posting.memo()),
                posting.ownAccount().equals(Account.RECEIVABLE) ? choices.customer() : "");
    }

    private static void hledger(Stream<JournalEntry> entries, Screen screen) {
        screen.line("decimal-mark .");
        entries.forEach(entry -> {
            var text = new StringJoiner(System.lineSeparator()).add("");
            text.add(Screen.oneLine(entry.date() + " (" + entry.number() + ") " + forHledger(entry.description())
                    + (entry.happenedOn().equals(entry.date()) ? "" : "  ; happenedOn:" + entry.happenedOn())));
            entry.postings().forEach(posting -> text.add(Screen.oneLine(hledger(posting, entry.currency()))));
            screen.out().println(text);
            screen.checkWritten();
        });
    }

    private static String hledger(Posting posting, String currency) {
        String amount = posting.amount().toPlainString();
        int gap = Math.max(0, ACCOUNTS_WIDTH - posting.account().length())
                + 2
                + Math.max(0, AMOUNTS_WIDTH - amount.length());
        return "    " + posting.account() + " ".repeat(gap) + amount + " " + currency
                + (posting.memo() == null ? "" : "  ; " + posting.memo().replaceAll("\\W", "_"));
    }

    private static String forHledger(String text) {
        return HLEDGER_SYNTAX.matcher(text).replaceAll(" ");
    }

    private static @Nullable BigDecimal positive(BigDecimal amount) {
        return amount.signum() > 0 ? amount : null;
    }
}
