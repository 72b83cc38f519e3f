package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.feed.Feed;
import dev.bookonce.journal.LinePart;
import dev.bookonce.journal.Target;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Shows where the shop's sales go in Odoo's tax return, and which earlier ones are missing from it. */
record ReturnCheck(Books books, String shop, Feed feed, Checks checks) {
    private static final int MOST_ENTRIES = 5000;
    private static final int PAGE = 500;
    private static final int MOST_DOCUMENTS = 2000;
    private static final int MOST_NAMED = 50;

    /** Converting line by line can leave this much on a line that needs no box. */
    private static final BigDecimal ROUNDING = new BigDecimal("0.05");

    private record Sale(Document document, TaxTotal row) {}

    /** Reports a line for each tax class and rate. */
    void showSales() {
        long head = feed.head().seq();
        Destination.Start start = books.settings().start();
        long from = Math.max(start.position(), head - MOST_ENTRIES);
        var sales = new TreeMap<String, Sale>();
        Stream.iterate(
                        feed.after(from, PAGE),
                        page -> !page.isEmpty(),
                        page -> feed.after(page.get(page.size() - 1).seq(), PAGE))
                .flatMap(List::stream)
                .limit(MOST_ENTRIES)
                .filter(entry -> entry.type().issuesDocument() && start.takesIn(entry))
                .map(FeedEntry::document)
                .forEach(document -> document.figures()
                        .breakdown()
                        .forEach(row -> sales.put(titleOf(document, row), new Sale(document, row))));
        Map<Long, String> boxes = sales.isEmpty()
                ? Map.of()
                : books.api().stream("account.account.tag", "name", where("applicability", "=", "taxes"))
                        .collect(toMap(Fields::id, tag -> textIn(tag, "name")));
        sales.forEach((title, sale) -> checks.attempt(
                "sales",
                "Add it to the settings file, and save that with 'bookonce shop add'.",
                () -> title + ": " + whereItGoes(sale, boxes)));
        if (sales.isEmpty()) {
            checks.passed("sales", "There is none to send yet, so no tax was tried.");
        } else if (from > start.position()) {
            checks.passed("sales", "Those are the kinds in the latest " + MOST_ENTRIES + " entries.");
        }
    }

    /** Lists documents missing from the return. Those made by version 0.2.0 can have no tax, or BookOnce's in place of the company's. */
    void listEarlierRecords() {
        if (!books.taxes().companys().hasAReturn()) {
            return;
        }
        Map<Long, BigDecimal> inNoBox = books.api().stream(
                        Moves.LINES,
                        "move_id balance",
                        where("move_id." + Origin.FIELD_OF_ENTRIES, "=like", Origin.anyIn(shop)),
                        where("move_id.move_type", "!=", "entry"),
                        where("move_id.reversed_entry_id", "=", false),
                        where("parent_state", "=", "posted"),
                        where("display_type", "=", "product"),
                        where("tax_tag_ids", "=", false))
                .collect(toMap(
                        line -> idIn(line, "move_id"),
                        line -> line.path("balance").decimalValue(),
                        BigDecimal::add));
        if (inNoBox.isEmpty()) {
            return;
        }
        List<Long> latest = inNoBox.keySet().stream()
                .sorted(Comparator.reverseOrder())
                .limit(MOST_DOCUMENTS)
                .toList();
        Map<Long, JsonNode> records = books.api().stream(
                        Move.MODEL, "name date invoice_origin", where("id", "in", latest))
                .collect(toMap(
                        record -> Origin.positionIn(record).orElse(0L), record -> record, (first, copy) -> first));
        Map<Boolean, List<String>> byOpenDay = feed.at(records.keySet()).stream()
                .filter(entry -> entry.type().issuesDocument())
                .filter(entry -> missesABox(
                        entry.document(), requireNonNull(inNoBox.get(id(requireNonNull(records.get(entry.seq())))))))
                .map(entry -> requireNonNull(records.get(entry.seq())))
                .collect(groupingBy(
                        record -> LocalDate.parse(textIn(record, "date"))
                                .isAfter(books.company().salesLockedThrough()),
                        Collectors.mapping(record -> textIn(record, "name"), Collectors.toList())));
        Optional.ofNullable(byOpenDay.get(true))
                .ifPresent(
                        names -> checks.failed(
                                "earlier",
                                "On no line of the tax return: " + listed(names),
                                "In Odoo, reset each to a draft, give its lines the company's tax, and post it again. Sending goes on meanwhile."));
        Optional.ofNullable(byOpenDay.get(false))
                .ifPresent(names -> checks.passed(
                        "earlier",
                        "On no line of the tax return, and on locked days, so see that the returns which you filed had them: "
                                + listed(names)));
        if (latest.size() < inNoBox.size()) {
            checks.passed(
                    "earlier",
                    "Only " + MOST_DOCUMENTS + " of the documents that have a line in no box were looked at.");
        }
    }

    private boolean missesABox(Document document, BigDecimal inNoBox) {
        Map<Boolean, List<TaxTotal>> rows = document.figures().breakdown().stream()
                .collect(partitioningBy(row -> needsABox(TaxCase.of(document, row))));
        BigDecimal needsNone = document.heading()
                .kind()
                .signed(TaxTotal.sum(requireNonNull(rows.get(false)), TaxTotal::netInShopCurrency));
        return !requireNonNull(rows.get(true)).isEmpty()
                && inNoBox.add(needsNone).abs().compareTo(ROUNDING) > 0;
    }

    /** A tax with no class that is listed for another member state may be domestic, if the company has a tax at that rate. */
    private boolean needsABox(TaxCase sale) {
        CompanysTaxes taxes = books.taxes().companys();
        String home = books.company().country();
        var atHome = new TaxCase(sale.kind(), sale.key(), new Supply(home, null), sale.rate(), sale.title());
        return sale.belongsOnTheReturnOf(home)
                || taxes.fitting(sale).stream().anyMatch(tax -> !tax.boxes().isEmpty())
                || (sale.place() != null
                        && sale.place().isInTheEusVatArea()
                        && !taxes.fitting(atHome).isEmpty());
    }

    private String whereItGoes(Sale sale, Map<Long, String> boxes) {
        Document document = sale.document();
        TaxTotal row = sale.row();
        Taxes.Tax tax = books.taxes().of(document, row);
        String inBoxes = Stream.concat(tax.baseTags().stream(), tax.tags().stream())
                .map(tag -> boxes.getOrDefault(tag, tag.toString()))
                .distinct()
                .collect(joining(" and "));
        var revenue = new Target(Account.GOODS, LinePart.keyOf(List.of(row), document));
        return "the tax " + tax.name() + (tax.id() < 0 ? ", which is to be created" : "")
                + (inBoxes.isEmpty() ? "; in no box" : "; in box " + inBoxes)
                + (row.treatment() == TaxTreatment.TAXED
                        ? "; tax on " + books.chart().title(books.taxes().accountOf(document, row))
                        : "")
                + (row.treatment() == TaxTreatment.OUT_OF_SCOPE
                        ? "."
                        : "; revenue on " + books.chart().title(books.income().account(revenue, null, tax))
                                + (books.chart().isNamed(revenue) ? "." : ", unless the product has another."));
    }

    private static String titleOf(Document document, TaxTotal row) {
        String name = Json.name(row.taxClass() == null ? row.treatment() : row.taxClass());
        TaxCase sale = TaxCase.of(document, row);
        boolean nameSaysAll =
                sale.kind() == TaxCase.Kind.OTHERWISE_UNTAXED || sale.kind() == TaxCase.Kind.EXPORTED_GOODS;
        return Words.joined(", ", name, nameSaysAll ? null : sale.inWords());
    }

    private static String listed(List<String> names) {
        return names.stream().sorted().limit(MOST_NAMED).collect(joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more." : ".");
    }
}
