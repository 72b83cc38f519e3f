package dev.bookonce.tests.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the named rows, or all, and exits with 1 if a target is missed. See docs/performance.md. */
public final class Bench {
    private static final Map<String, Callable<List<Figure>>> ROWS = new LinkedHashMap<>();

    static {
        ROWS.put("ack", Acknowledgement::measure);
        ROWS.put("first", FirstRequest::measure);
        ROWS.put("trips", Calls::toTheTable);
        ROWS.put("shopify", Calls::toShopify);
        ROWS.put("woocommerce", CallsToWooCommerce::measure);
        ROWS.put("prestashop", CallsToPrestaShop::measure);
        ROWS.put("sale", FlashSale::measure);
        ROWS.put("slow", SlowShop::measure);
        ROWS.put("history", History::measure);
        ROWS.put("plans", Plans::measure);
        ROWS.put("workers", Workers::measure);
        ROWS.put("growth", Growth::measure);
        ROWS.put("wait", Waits::measure);
        ROWS.put("every", EveryWait::measure);
        ROWS.put("month", MonthReads::measure);
        ROWS.put("heap", SmallHeap::measure);
        ROWS.put("statement", LargeStatement::measure);
        ROWS.put("odoo", OdooBatches::measure);
        ROWS.put("cost", Cost::measure);
        ROWS.put("fleet", Fleet::measure);
        ROWS.put("watch", WatchedFleet::measure);
    }

    private Bench() {}

    public static void main(String[] args) throws Exception {
        List<String> names = List.copyOf(args.length == 0 ? ROWS.keySet() : List.of(args));
        if (!ROWS.keySet().containsAll(names)) {
            System.err.println("Usage: tests/bench [ROW...], where the rows are " + String.join(", ", ROWS.keySet()));
            System.exit(2);
        }
        System.out.printf(
                "Java %s on %d cores%n%n| Row | What | Measured | Target |%n|---|---|---|---|%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        long missed = 0;
        for (String name : names) {
            List<Figure> figures = ROWS.get(name).call();
            figures.forEach(figure -> System.out.println(figure.line(name)));
            missed += figures.stream().filter(Figure::isMissed).count();
        }
        System.out.printf("%nTargets missed: %d%n", missed);
        System.exit(missed == 0 ? 0 : 1);
    }
}
