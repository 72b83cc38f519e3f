package dev.bookonce.statements;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.feed.StatementDay;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.statements.StatementRow;
import dev.bookonce.feed.FeedBatch;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.payouts.Clearing;
import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds up rows into the lines of their days' entries. It does no I/O. */
final class RowBooking {

    static final String NO_RATE = "Nothing in the books tells yet what it is worth in the shop's currency.";

    private record Day(String gateway, LocalDate date, String currency) {}

    private static final class Entry {
        final Map<List<?>, Payout.Line> lines = new LinkedHashMap<>();
        final List<String> rowIds = new ArrayList<>();
        final List<LocalDate> paidOn = new ArrayList<>();
    }

    private final Map<Day, Entry> entries = new LinkedHashMap<>();
    private StatementBooks books;

    RowBooking(StatementBooks books) {
        this.books = books;
    }

    /** With the foreign money and the gateways of the rows so far. */
    StatementBooks books() {
        return books;
    }

    /** A row can add two entries. */
    boolean isFull() {
        return entries.size() + 2 > FeedBatch.MOST_ENTRIES;
    }

    /**
     * Returns false, and adds nothing, if the row's worth is not known.
     *
     * @param rateOfItsOrder for a row in a foreign currency
     */
    boolean add(KeptRow kept, Optional<BigDecimal> rateOfItsOrder) {
        StatementRow row = kept.row();
        Optional<BigDecimal> known = rateOf(kept, rateOfItsOrder);
        if (known.isEmpty()) {
            return false;
        }
        BigDecimal rate = known.get();
        StatementRow.Amount got = row.exchangedFor();

        if (row.kind().isPayment()) {
            addPayments(kept, rate);
        } else {
            BigDecimal worth = worthOf(kept, row.amount(), rate);
            add(kept, row.currency(), line(kept, row.kind(), row.currency(), row.amount(), worth));
            if (got != null) {
                BigDecimal worthGot = got.currency().equals(home()) ? got.amount() : worth.negate();
                add(kept, got.currency(), line(kept, row.kind(), got.currency(), got.amount(), worthGot));
            }
        }
        BigDecimal fee = row.fee().negate();
        add(
                kept,
                row.currency(),
                line(kept, Payout.Kind.FEE, row.currency(), fee, converted(fee, rate, row.currency())));
        return true;
    }

    /** An entry's id follows from its rows, so an ERP knows it again if they are imported after a restore. */
    List<NewEntry> drafts(long batch) {
        var drafts = new ArrayList<NewEntry>();
        entries.forEach((day, entry) -> {
            List<Payout.Line> lines = entry.lines.values().stream()
                    .sorted(Comparator.comparing(Payout.Line::kind))
                    .toList();
            var data = new StatementDay(
                    day.gateway,
                    day.date,
                    day.date,
                    day.currency,
                    lines.stream()
                            .map(Payout.Line::amount)
                            .reduce(BigDecimal::add)
                            .orElseThrow(),
                    home(),
                    lines.stream()
                            .map(Payout.Line::shopAmount)
                            .reduce(BigDecimal::add)
                            .orElseThrow(),
                    batch,
                    entry.paidOn.stream().min(Comparator.naturalOrder()).orElse(null),
                    lines);
            String key = Digest.of(
                    day.gateway,
                    day.date,
                    day.currency,
                    Digest.of(entry.rowIds.stream().distinct().sorted().toArray()));
            drafts.add(new NewEntry(key, EntryType.STATEMENT, data));
        });
        return drafts;
    }

    /** The row's amount is shared out over its payments, and the last takes what rounding leaves. */
    private void addPayments(KeptRow kept, BigDecimal rate) {
        StatementRow row = kept.row();
        BigDecimal claimed =
                kept.cleared().stream().map(KeptRow.Cleared::claimed).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal left = new Money(row.amount(), row.currency()).writtenIn(row.currency());

        for (KeptRow.Cleared claim : kept.cleared()) {
            BigDecimal share = left.multiply(Clearing.ratio(claim.claimed(), claimed))
                    .setScale(left.scale(), RoundingMode.HALF_UP);
            left = left.subtract(share);
            claimed = claimed.subtract(claim.claimed());

            BigDecimal worth = worthOf(kept, share, rate);
            books = books.with(books.of(kept.gateway()).clearing(claim.gateway()));
            add(
                    kept,
                    row.currency(),
                    line(kept, row.kind(), row.currency(), share, worth)
                            .withGateway(claim.gateway())
                            .withAccount(Account.ofGateway(claim.gateway()).name())
                            .withFxDifference(worth.subtract(claim.worth())));
        }
    }

    /** Foreign money comes in at the rate of its payments, and leaves at the average rate of what is held. */
    private Optional<BigDecimal> rateOf(KeptRow kept, Optional<BigDecimal> rateOfItsOrder) {
        StatementRow row = kept.row();
        if (books.shopCurrency() == null || row.currency().equals(home())) {
            return Optional.of(BigDecimal.ONE).filter(any -> books.shopCurrency() != null);
        }
        return kept.cleared().stream()
                .map(KeptRow.Cleared::worth)
                .reduce(BigDecimal::add)
                .map(worth -> Clearing.ratio(worth, row.amount()))
                .or(() -> rateOfItsOrder)
                .or(() -> heldFor(kept).map(GatewayBooks.Holding::rate));
    }

    /** The last of a currency takes all that is left of its worth, so that none stays in the clearing account. */
    private BigDecimal worthOf(KeptRow kept, BigDecimal amount, BigDecimal rate) {
        return heldFor(kept)
                .filter(held -> held.amount().add(amount).signum() == 0
                        && kept.row().fee().signum() == 0)
                .map(held -> held.worth().negate())
                .orElseGet(() -> converted(amount, rate, kept.row().currency()));
    }

    private Optional<GatewayBooks.Holding> heldFor(KeptRow kept) {
        return Optional.ofNullable(
                books.of(kept.gateway()).held().get(kept.row().currency()));
    }

    private BigDecimal converted(BigDecimal amount, BigDecimal rate, String currency) {
        return new ExchangeRate(rate, currency, home())
                .convert(new Money(amount, currency))
                .writtenIn(home());
    }

    private Payout.Line line(KeptRow kept, Payout.Kind kind, String currency, BigDecimal amount, BigDecimal worth) {
        StatementRow row = kept.row();
        Account account = switch (kind) {
            case CHARGE, REFUND -> kept.account();
            case FEE -> Account.PAYMENT_FEES;
            case DISPUTE -> Account.CHARGEBACKS;
            case RESERVE -> Account.RESERVE;
            case TAX -> Account.CHANNEL_TAX;
            case OTHER -> Account.EXCHANGE;
            case TRANSFER -> Account.ofBank(currency, home());
        };
        // Each transfer is a line of its own, as it is on the bank statement.
        String name = kind == Payout.Kind.TRANSFER
                ? requireNonNullElse(row.partOf(), row.id())
                : kind == Payout.Kind.OTHER ? "exchange" : null;
        return new Payout.Line(
                row.date(),
                row.date(),
                kind,
                name,
                books.of(kept.gateway()).name(),
                1,
                new Money(amount, currency).writtenIn(currency),
                new Money(worth, home()).writtenIn(home()),
                Money.ZERO.writtenIn(home()),
                account.name(),
                null);
    }

    private void add(KeptRow kept, String currency, Payout.Line line) {
        if (line.amount().signum() == 0) {
            return;
        }
        GatewayBooks gateway = books.of(kept.gateway());
        Entry entry = entries.computeIfAbsent(new Day(gateway.name(), line.date(), currency), day -> new Entry());
        entry.lines.merge(Arrays.asList(line.kind(), line.name(), line.gateway()), line, Payout.Line::plus);
        entry.rowIds.add(kept.row().id());
        kept.cleared().stream()
                .flatMap(claim -> Stream.ofNullable(claim.paidOn()))
                .forEach(entry.paidOn::add);
        if (!currency.equals(home())) {
            books = books.with(gateway.moving(currency, line.amount(), line.shopAmount()));
        }
    }

    private String home() {
        return requireNonNull(books.shopCurrency());
    }
}
