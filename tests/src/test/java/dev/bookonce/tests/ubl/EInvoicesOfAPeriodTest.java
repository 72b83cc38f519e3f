package dev.bookonce.tests.ubl;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.month.InAMonth;
import dev.bookonce.tests.world.GermanShop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EInvoicesOfAPeriodTest extends InAMonth {
    @Test
    void eachIsAsItsOwnRouteGivesItAndAPageEndsBeforeItIsTooLarge() {
        GermanShop.move(shop);
        shop.api().limitRate(1_000_000, 1_000_000);
        configure(settings -> GermanShop.nameTheSeller(settings.put("eraseBuyer", true)));
        Item[] many = IntStream.range(0, 30)
                .mapToObj(line -> item("MUG-" + line, 1, "10.00"))
                .toArray(Item[]::new);
        List<PracticeOrder> orders = IntStream.range(0, 50)
                .mapToObj(i -> shop.place(GermanShop.to("DE", many).taxed("MwSt", "0.19"))
                        .pay())
                .toList();
        sync();
        orders.get(0).note("Leave it at the door");
        orders.get(2).refund("MUG-1", 1);
        sync();
        books.call("DELETE", "/orders/" + orders.get(1).id() + "/personal-data", "")
                .ok();
        world.process();

        var pages = new ArrayList<JsonNode>();
        for (String after = "0";
                after != null;
                after = pages.get(pages.size() - 1).path("next").stringValue(null)) {
            pages.add(books.get("/e-invoices?limit=1000&after=" + after + "&" + NOVEMBER));
        }
        List<JsonNode> files =
                pages.stream().flatMap(page -> page.path("items").valueStream()).toList();

        assertThat(pages).hasSize(2);
        assertThat(files)
                .map(file -> file.path("number").asString())
                .hasSize(51)
                .doesNotHaveDuplicates();
        assertThat(files.get(0).path("xml").asString()).contains("Leave it at the door");
        assertThat(files.get(1).path("refusal").asString()).endsWith("its buyer has been erased.");
        assertThat(files)
                .filteredOn(file -> file.hasNonNull("xml"))
                .hasSize(50)
                .allSatisfy(file -> assertThat(file.path("xml").asString())
                        .isEqualTo(books.call(
                                        "GET",
                                        "/documents/" + file.path("number").asString() + "/ubl",
                                        "")
                                .body()));
    }
}
