package dev.bookonce.tests.simulator;

import static dev.bookonce.tests.world.PracticePlatform.PRESTASHOP;
import static dev.bookonce.tests.world.PracticePlatform.SHOPIFY;
import static dev.bookonce.tests.world.PracticePlatform.WOOCOMMERCE;

import dev.bookonce.tests.world.PracticePlatform;
import java.util.List;
import java.util.stream.Stream;

/** What can go wrong. Each history has about half of these, so that the rarer ones are not drowned by the rest. */
enum Fault {
    SAME_SECOND(500),
    WEBHOOK_LOST(600, SHOPIFY, WOOCOMMERCE),
    WEBHOOK_REPEATED(400, SHOPIFY, WOOCOMMERCE),
    WEBHOOK_SHUFFLED(500, SHOPIFY, WOOCOMMERCE),
    WEBHOOK_A_DAY_LATE(80, SHOPIFY, WOOCOMMERCE),
    ACKNOWLEDGEMENT_LOST(150, SHOPIFY, WOOCOMMERCE),
    CRASH_BEFORE_CALL(20),
    CRASH_AFTER_CALL(20),
    CRASH_AFTER_WRITE(100),
    STALL(20),
    STALL_BEFORE_WRITE(120),
    CALL_FAILS(20),
    REPLY_LOST(60),
    WRITE_REPEATED(60),
    WRITE_CONTENDED(100),
    REFUSED_AND_CONTENDED(600),
    REFUSED_AND_THROTTLED(400),
    TORN_READ(400),
    STREAM_RECORD_LOST(400),
    SCHEDULE_FIRES_TWICE(500),
    SHOP_SILENT(100),
    SHOP_DOWN(200),
    ORDER_UNREADABLE(100),
    THROTTLING(300, SHOPIFY),
    PAGE_TOO_COSTLY(300, SHOPIFY),
    READ_LAGS(400, SHOPIFY, WOOCOMMERCE),
    READ_GOES_BACK(400, SHOPIFY, WOOCOMMERCE),
    SEARCH_LAGS(500, SHOPIFY),
    RECEIVER_DOWN(150, SHOPIFY),
    RECEIVER_REJECTS(60, SHOPIFY),
    RECEIVER_IN_DOUBT(150, SHOPIFY),
    BUS_REFUSES(300),
    QUEUE_RUNS_LATE(600, WOOCOMMERCE),
    WEBHOOK_DISABLED(60, WOOCOMMERCE),
    HALF_WRITTEN(600, WOOCOMMERCE, PRESTASHOP);

    /** The highest chance at each opportunity, in thousandths. */
    final int mostPerMille;

    /** Empty if it strikes on every platform. */
    @SuppressWarnings("ImmutableEnumChecker") // It is an immutable list.
    private final List<PracticePlatform> only;

    Fault(int mostPerMille, PracticePlatform... only) {
        this.mostPerMille = mostPerMille;
        this.only = List.of(only);
    }

    static List<Fault> on(PracticePlatform platform) {
        return Stream.of(values())
                .filter(fault -> fault.only.isEmpty() || fault.only.contains(platform))
                .toList();
    }
}
