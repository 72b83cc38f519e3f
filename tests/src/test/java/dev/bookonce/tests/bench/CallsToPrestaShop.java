package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.world.PracticePlatform;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** Counts the calls that a PrestaShop shop gets. */
final class CallsToPrestaShop {
    private static final List<String> SELDOM_CHANGED = List.of("countries", "taxes", "order_states");

    private CallsToPrestaShop() {}

    static List<Figure> measure() throws IOException {
        try (var scratch = Scratch.create()) {
            return figures(new CountedShop(PracticePlatform.PRESTASHOP, scratch.path()));
        }
    }

    private static List<Figure> figures(CountedShop counted) {
        counted.shop.place(Orders.ordinary());
        counted.world.sweep();
        assertThat(counted.books.issued()).hasSize(1);

        int idle = counted.requestsOf(counted.world::sweep).size();
        // New containers know nothing of the shop, so the back-fill must ask for all that it needs.
        counted.world.restart();
        List<URI> backfill = counted.requestsOf(counted::backfill);
        long seldomChanged =
                backfill.stream().filter(CallsToPrestaShop::isSeldomChanged).count();
        return List.of(
                CountedShop.forEach100Orders(backfill).atMost(15),
                counted.commitsForEach100Orders(),
                Figure.of("Of all its calls, those for countries, taxes and statuses", (double) seldomChanged, "calls")
                        .atMost(SELDOM_CHANGED.size()),
                Figure.of("An idle sweep", (double) idle, "calls").atMost(3));
    }

    private static boolean isSeldomChanged(URI request) {
        return SELDOM_CHANGED.stream().anyMatch(resource -> request.getQuery().startsWith("url=" + resource + "&"));
    }
}
