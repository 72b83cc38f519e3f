package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

@Tag("slow")
class OperatingTest extends WithAStack {
    private static final Pattern KEY = Pattern.compile("\\[(\\w{8})]");

    @AutoClose
    private final Stub erp = Stub.answering(new Stub.Answer(200, ""));

    @Test
    void anOrdersWholeStoryIsFoundByItsIdNameOrDocument(@TempDir Path folder) {
        OpenShop shop = stack.open("story", pushingTo(erp));
        PracticeOrder order = shop.shopify().place(item("MUG", 2, "25.00")).pay();
        Delivery paid = shop.shopify().delivery(order, Topic.ORDERS_PAID);
        shop.deliver(paid);
        shop.deliver(paid);
        // Each of these is written by another worker, in no fixed order.
        RunningStack.await(
                "the delivery",
                () -> KEY.matcher(shop.run("order", order.id()).out()).find());
        RunningStack.await("the repeat", () -> shop.run("status").lines().contains("Duplicate rate | 50%"));
        awaitRow(shop, "erp | current | 3 | 0");

        for (String reference : List.of(order.id(), order.gid(), "#1001", "1001", "inv-000001")) {
            assertThat(String.join("\n", shop.run("order", reference).lines()))
                    .contains(
                            "is booked.",
                            "Shop's total | USD 50.00",
                            "Booked total | USD 50.00",
                            "delivery | orders/paid",
                            "invoice | INV-000001 | USD 50.00",
                            "MUG reserved +2",
                            "duplicate | orders/paid | came again",
                            "push | INV-000001 to erp | entry 1, delivered, HTTP 200");
        }
        assertThat(shop.run("order", "1001", "--json")
                        .json()
                        .at("/order/bookedTotal")
                        .asString())
                .isEqualTo("50.00");
        assertThat(shop.run("order", "1002").complaint(1)).contains("has no order or document 1002");
        assertThat(shop.run("retry", "1002").complaint(1)).contains("has no order or document 1002");
        assertThat(shop.run("retry", "INV-1").complaint(1)).contains("fits order #1001 only loosely");
        assertThat(shop.run("status").lines()).contains("Nothing needs a person.");

        String key = KEY.matcher(shop.run("order", "1001").out())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path saved = folder.resolve("body.json");
        shop.run("body", key, "--order", "1001", "--output", saved.toString()).ok();
        assertThat(saved).hasBinaryContent(paid.body());
        assertThat(shop.run("body", key, "--order", "1001").json()).isEqualTo(Json.MAPPER.readTree(paid.body()));
        assertThat(shop.run("replay", key, "--order", "1001").ok()).contains(order.id() + " will be read again");
    }

    @Test
    void aHoldIsListedRetriedAndSettledOnce() {
        OpenShop shop = stack.open("holding");
        PracticeOrder order = shop.held();

        assertThat(shop.run("status").exits(3)).contains("1 order held.");
        assertThat(shop.run("held").exits(3)).contains("#1001", "UNKNOWN", "Find out in Shopify", "bookonce resolve");
        assertThat(shop.run("order", "1001").exits(3))
                .contains("is held.", "What to do")
                .doesNotContainPattern("delivery .*UNKNOWN");
        assertThat(shop.run("report", "--month=2099-01").exits(3))
                .contains("may yet change: 1 order held and 0 waiting");
        assertThat(shop.run("retry", "--held", "--waiting").ok()).contains("1 order will be read again");
        shop.run("resolve", "1001", "--book", "--reason", "@finance says it is a fee")
                .ok();
        shop.await(order, found -> found.path("status").asString().equals("booked"));

        assertThat(shop.run("resolve", "1001", "--reason", "Again").ok()).contains("nothing changed");
        assertThat(shop.run("order", "1001").ok())
                .contains("@finance says it is a fee", "INV-000002")
                .doesNotContain("Again");
        assertThat(shop.run("held").ok()).contains("No order is held.");
    }

    @Test
    void aStrayIsListedShownAndRoutedByHand() {
        OpenShop shop = stack.open("straying");
        PracticeOrder order = shop.shopify().place(item("MUG", 1, "25.00")).pay();
        shop.deliver(shop.shopify().webhooks().sign(Topic.ORDERS_PAID, "not JSON \u001b[2J".getBytes(UTF_8)));
        RunningStack.await("the stray", () -> shop.run("strays").out().contains("unroutable"));
        String key = shop.run("strays", "--json").json().at("/0/delivery/key").asString();

        assertThat(shop.run("body", key).lines()).containsExactly("not JSON \\u001b[2J");
        assertThat(shop.run("replay", key).complaint(1)).contains("still leads to no order", "--to ID");
        assertThat(shop.run("replay", key, "--to", order.id()).ok()).contains(order.id());
        assertThat(stack.run("redrive").ok()).contains("Moved 0 dead letters");
    }

    @Test
    void aDryRunCountsWhatABackfillThenBooksAndTheAuditAgrees() {
        var shopify = new PracticeShopify("late.myshopify.com", Clock.offset(Clock.systemUTC(), Duration.ofDays(-3)));
        IntStream.range(0, 3)
                .forEach(i -> shopify.place(item("MUG", 1, "25.00")).pay());
        Run.withInput(stack.settings(shopify).toString(), () -> stack.run("shop", "add", "-"))
                .ok();
        var shop = new OpenShop(stack, shopify);
        String from = Instant.now().minus(Duration.ofDays(5)).toString();

        assertThat(shop.run("backfill", "--from", from, "--dry-run").ok()).contains("3 that a back-fill would read");
        assertThat(shop.api().status().head()).isZero();

        Run backfill = shop.run("backfill", "--from", from);
        assertThat(backfill.ok()).contains("is complete", "Shopify counts 3 orders: 3 booked");
        assertThat(backfill.err()).contains("#] 3/3");
        assertThat(shop.run("audit", "--run").ok()).contains("found 0 faults");
        assertThat(shop.run("audit", "--dismiss").ok()).contains("found 0 faults");
    }

    @Test
    void aHoldThatCanOnlyBeDismissedIsRefusedInTheCommandsWords() {
        OpenShop shop = stack.open("failing");
        PracticeOrder order = shop.shopify()
                .place(item("MUG", 1, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).pending())
                .failRefund();
        shop.deliver(shop.shopify().delivery(order, Topic.ORDERS_UPDATED));
        shop.await(order, found -> found.path("status").asString().equals("held"));

        assertThat(shop.run("resolve", "1001", "--book", "--reason", "Kept").complaint(1))
                .contains("Leave out --book");
        assertThat(shop.run("held").exits(3)).contains("#1001");
    }

    @Test
    void aStoppedDestinationIsSkippedResumedAndRewound() {
        try (Stub failing =
                Stub.answering(new Stub.Answer(500, ""), new Stub.Answer(500, ""), new Stub.Answer(200, ""))) {
            OpenShop shop = stack.open("pushing", pushingTo(failing));
            shop.booked(shop.shopify().place(item("MUG", 1, "25.00")).pay(), 1);
            awaitRow(shop, "erp | stopped | 0 | 3");
            assertThat(shop.run("status").exits(3)).contains("Destination erp is stopped");

            assertThat(shop.run("destination", "list").exits(3)).contains("Look for entry 1");
            move(shop, "skip", "erp", "1");
            awaitRow(shop, "erp | stopped | 1 | 2");
            assertThat(shop.run("destination", "skip", "erp", "1").ok())
                    .contains("Entry 1 had been skipped already, so nothing changed");
            assertThat(shop.run("destination", "resume", "erp", "1").complaint(1))
                    .contains("skip entry 1", "is now 2");
            assertThat(shop.run("destination", "list").exits(3)).contains("destination resume erp 2 --revision 3");
            move(shop, "resume", "erp", "2", "--revision", "3");
            awaitRow(shop, "erp | current | 3 | 0");
            move(shop, "rewind", "erp", "2");

            RunningStack.await("the entry again", () -> failing.seen.size() == 5);
            assertThat(failing.seen)
                    .extracting(push ->
                            Json.MAPPER.readTree(push.body()).path("seq").asInt())
                    .containsExactly(1, 2, 2, 3, 3);
        }
    }

    @Test
    void aPrivacyRequestLeadsToThePersonalDataWhichCannotSteerTheTerminal() {
        OpenShop shop = stack.open("private");
        String note = "Zoë \u001b]0;title\u0007\u009b2J\nbookonce: forged";
        PracticeOrder order =
                shop.shopify().place(item("MUG", 1, "25.00")).note(note).pay();
        shop.booked(order, 1);
        shop.shopify().webhooks().drain();
        shop.shopify().webhooks().requestCustomerData(order.id());
        shop.shopify().webhooks().drain().forEach(shop::deliver);
        RunningStack.await("the request", () -> shop.run("privacy").out().contains(order.id()));

        assertThat(shop.run("privacy", "1001").lines())
                .contains("INV-000001 | details.note | Zoë \\u001b]0;title\\u0007\\u009b2J bookonce: forged");
        Run json = shop.run("privacy", "1001", "--json");
        assertThat(json.out()).doesNotContain("\u001b", "\u009b");
        assertThat(json.json().at("/documents/0/details/note").asString()).isEqualTo(note);

        shop.run("privacy", "1001", "--erase").ok();
        RunningStack.await(
                "the erasure", () -> !shop.run("privacy", "1001").ok().contains("details."));
    }

    private static Consumer<ObjectNode> pushingTo(Stub receiver) {
        return settings -> settings.putArray("destinations")
                .addObject()
                .put("name", "erp")
                .put("url", receiver.url().toString())
                .put("secret", "whsec_c2VjcmV0c2VjcmV0");
    }

    /** The API refuses while the relay holds its lease. */
    private static void move(OpenShop shop, String... how) {
        String[] arguments =
                Stream.concat(Stream.of("destination"), Stream.of(how)).toArray(String[]::new);
        RunningStack.await("the relay to let go", () -> shop.run(arguments).exitCode() == 0);
    }

    private static void awaitRow(OpenShop shop, String row) {
        RunningStack.await(
                row, () -> shop.run("destination", "list").lines().stream().anyMatch(line -> line.startsWith(row)));
    }
}
