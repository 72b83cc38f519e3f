package dev.bookonce.tests.month;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.Needs;
import dev.bookonce.tests.histories.RandomTrade;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Has hledger, which shares nothing with BookOnce, read the journal and add it up. {@code .ci/run} installs it. */
@Tag("slow")
class HledgerTest extends InAMonth {
    private final Path hledger = Needs.program("hledger");

    private String hledger(String journal, String... arguments) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(hledger.toString(), "-f", "-"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        try (var in = process.getOutputStream()) {
            in.write(journal.getBytes(UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() == 0 ? out : "refused: " + out;
    }

    private List<String> sums(String journal, String end) throws IOException, InterruptedException {
        return hledger(journal, "balance", "--flat", "--no-total", "--end", end, "--format", "%(account) %(total)")
                .lines()
                .map(line -> line.replaceAll(" +", " ").replace(" USD", ""))
                .toList();
    }

    private String journal(String... options) {
        return bookonce(Stream.concat(Stream.of("export", "journal", "--format", "hledger"), Stream.of(options))
                        .toArray(String[]::new))
                .ok();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void itAcceptsRandomMonthsAndArrivesAtTheReportsBalances(long seed) throws Exception {
        RandomTrade.play(seed, 50, 58, shop, world.ports().clock(), day -> {
            if (day == 33 && seed % 2 == 0) {
                books.call("POST", "/periods", "{\"closedThrough\": \"2026-11-30\", \"force\": true}")
                        .ok();
            }
            // Some days' trade is found late.
            if (day % 7 > 1) {
                sync();
                world.sweep();
            }
        });
        world.sweep();
        String journal = journal("--month", "2026-11") + journal("--month", "2026-12");

        assertThat(hledger(journal, "check")).isEmpty();
        assertThat(sums(journal, "2026-12-01")).containsExactlyInAnyOrderElementsOf(balances(NOVEMBER));
        assertThat(sums(journal, "2027-01-01"))
                .hasSizeGreaterThan(8)
                .containsExactlyInAnyOrderElementsOf(balances(DECEMBER))
                .contains("assets:clearing:shopify_payments " + shop.payments().notPaidOut());
        assertThat(sums(journal("--from", "2026-11-01", "--to", "2026-12-31", "--by", "day"), "2027-01-01"))
                .containsExactlyInAnyOrderElementsOf(balances(DECEMBER));
        assertThat(hledger(journal.replaceFirst(" (\\d+\\.\\d+) USD", " 9$1 USD"), "check"))
                .startsWith("refused");
    }

    @Test
    void textThatLooksLikeAPostingStaysText() throws Exception {
        String name = "#1; x | y\n    assets:bank  5 USD\r    revenue:goods";
        var order = (ObjectNode) Json.MAPPER.readTree(Path.of("../events/webhooks/order.json"));
        configure(settings -> settings.put("bookFrom", "2000-01-01T00:00:00Z")
                .putObject("accounts")
                .put("revenue", "Erlöse 19 % (online)"));
        PracticeOrder taken = shop.takeIn(Json.MAPPER.writeValueAsBytes(order.put("name", name)));
        world.deliver(shop.delivery(taken, Topic.ORDERS_PAID));
        String journal = journal("--from", "2000-01-01", "--to", "2026-12-31");

        assertThat(hledger(journal, "accounts").lines())
                .contains("Erlöse 19 % (online)")
                .doesNotContain("assets:bank", "revenue:goods");
        assertThat(hledger(journal, "descriptions")).contains("revenue:goods");
    }
}
