package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tries all that booking in Odoo needs, and names the fix for whatever fails. It changes nothing. */
record OdooCheck(OdooApi api, ShopSettings shop, Destination.Odoo settings, Feed feed, Checks checks) {
    OdooCheck(OdooApi api, ShopSettings shop, Destination.Odoo settings, Feed feed) {
        this(api.rehearsing(new ArrayList<>()), shop, settings, feed, new Checks());
    }

    void requireFit() {
        run(books -> {});
        checks.requirePassed();
    }

    /** Also reports what BookOnce has created, and the problems that need a person but do not stop sending. */
    CheckReport inFull(Instant now) {
        run(books -> {
            AccessCheck.expiringKeys(api, now).forEach(risk -> checks.failed("key", risk, "Do so before then."));
            new ReturnCheck(books, shop.domain(), feed, checks).listEarlierRecords();
            listEntriesByHand(books);
            listCreated(books);
        });
        return checks.report();
    }

    private void run(Consumer<Books> more) {
        try {
            if (new AccessCheck(api, settings, checks).passes()) {
                Books books = Books.read(api, shop, settings);
                new MappingCheck(books, shop.accounts(), checks).run(feed.shopCurrency());
                new ReturnCheck(books, shop.domain(), feed, checks).showSales();
                more.accept(books);
            }
        } catch (ErpTrouble trouble) {
            checks.failed("odoo", trouble, "Mend that, and check again.");
        }
    }

    /** So that a person can see to them before a statement stops the destination. */
    private void listEntriesByHand(Books books) {
        api.stream(
                        Moves.LINES,
                        "account_id date",
                        where("account_id", "in", books.chart().clearingAccounts()),
                        where("statement_line_id", "=", false),
                        ClearingAccount.madeByHand(books))
                .collect(groupingBy(
                        line -> line.at("/account_id/1").asString(),
                        TreeMap::new,
                        Collectors.mapping(line -> textIn(line, "date"), Collectors.toList())))
                .forEach((account, days) -> checks.passed(
                        "by hand",
                        account + " has " + Words.count(days.size(), "line") + " made by hand, the last on "
                                + Collections.max(days)
                                + ". Before you import a statement, reverse any that it has too."));
    }

    private void listCreated(Books books) {
        List<Object> ownProducts = where("description", "ilike", Products.OWN_DESCRIPTION);
        Terms ownContacts = Contact.madeFor(shop);
        Stream.of(
                        books.journals().all().stream().map(journal -> "Journal " + textIn(journal, "name")),
                        books.chart().readAll().stream()
                                .filter(account -> textIn(account, "code").startsWith(Chart.OWN_CODES))
                                .map(account -> "Account " + Chart.title(account)),
                        books.taxes().companys().all().stream()
                                .filter(SalesTax::isOurs)
                                .map(tax -> "Tax " + tax.name()),
                        counted(
                                api.count("product.product", ownProducts),
                                "product",
                                "with the note \"" + Products.OWN_DESCRIPTION + "\""),
                        counted(api.count(Contact.MODEL, ownContacts), "contact", "whose notes name " + shop.domain()))
                .flatMap(lines -> lines)
                .forEach(line -> checks.passed("created", line));
    }

    private static Stream<String> counted(long count, String noun, String which) {
        return count == 0 ? Stream.empty() : Stream.of(Words.count(count, noun) + " " + which);
    }
}
