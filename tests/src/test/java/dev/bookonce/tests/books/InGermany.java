package dev.bookonce.tests.books;

import static dev.bookonce.tests.world.ShopBooks.fields;

import dev.bookonce.tests.world.GermanShop;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;

/** A case in a German shop that keeps its books in euros, with default settings but for the seller's tax id. */
abstract class InGermany extends BooksCase {
    @BeforeEach
    void moveToGermany() {
        GermanShop.move(shop);
        configure(GermanShop::nameTheSeller);
    }

    /** The tax return of all time, such as {@code FR shop taxed VAT 0.2 100.00 20.00}. */
    List<String> taxReturn() {
        return report().path("taxReturn")
                .valueStream()
                .map(row -> fields(
                        row,
                        "country",
                        "province",
                        "remittedBy",
                        "taxTreatment",
                        "title",
                        "rate",
                        "shopNet",
                        "shopTax"))
                .toList();
    }

    /** The same by class, such as {@code oss FR 0.2 100.00 20.00}. */
    List<String> classes() {
        return report().path("taxReturn")
                .valueStream()
                .filter(row -> !fields(row, "shopNet", "shopTax").equals("0.00 0.00"))
                .map(row -> fields(row, "taxClass", "owedIn", "buyerTaxId", "rate", "shopNet", "shopTax"))
                .toList();
    }

    /** The accounts that the documents have left anything on, such as {@code revenue:goods -100.00}. */
    List<String> posted() {
        return report().path("trialBalance")
                .valueStream()
                .filter(row -> fields(row, "ownAccount").matches("(revenue|liabilities).*")
                        && !fields(row, "closing").equals("0.00"))
                .map(row -> fields(row, "account", "closing"))
                .toList();
    }

    /** Changes some of the settings, lets the job that follows run, and gives every function the time to see them. */
    void change(String patch) {
        world.pass(Duration.ofSeconds(1));
        books.call("PATCH", "/settings", patch.replace('\'', '"')).ok();
        world.runJobs();
        world.pass(Duration.ofMinutes(1));
    }

    JsonNode report() {
        return books.get("/report?from=2020-01-01&to=2030-01-01").path("report");
    }

    /** Some fields of each line of a document. */
    List<String> lines(String number, String... names) {
        return books.document(number)
                .path("lines")
                .valueStream()
                .map(line -> fields(line, names))
                .toList();
    }
}
