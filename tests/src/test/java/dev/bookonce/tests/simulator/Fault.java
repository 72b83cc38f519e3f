package dev.bookonce.tests.simulator;

import dev.bookonce.tests.world.PracticePlatform;
import java.util.List;
import java.util.stream.Stream;

/** What can go wrong. Each history has about half of these, so that the rarer ones are not drowned by the rest. */
enum Fault {
    SAME_SECOND(500),
    WEBHOOK_LOST(600),
    WEBHOOK_REPEATED(400),
    WEBHOOK_SHUFFLED(500),
    WEBHOOK_A_DAY_LATE(80),
    ACKNOWLEDGEMENT_LOST(150),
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
    THROTTLING(300, PracticePlatform.SHOPIFY),
    PAGE_TOO_COSTLY(300, PracticePlatform.SHOPIFY),
    READ_LAGS(400),
    READ_GOES_BACK(400),
    SEARCH_LAGS(500, PracticePlatform.SHOPIFY),
    RECEIVER_DOWN(150, PracticePlatform.SHOPIFY),
    RECEIVER_REJECTS(60, PracticePlatform.SHOPIFY),
    RECEIVER_IN_DOUBT(150, PracticePlatform.SHOPIFY),
    BUS_REFUSES(300),
    QUEUE_RUNS_LATE(600, PracticePlatform.WOOCOMMERCE),
    WEBHOOK_DISABLED(60, PracticePlatform.WOOCOMMERCE),
    HALF_WRITTEN(600, PracticePlatform.WOOCOMMERCE);

    /** The highest chance at each opportunity, in thousandths. */
    final int mostPerMille;

    /** Null if it strikes on every platform. */
    private final PracticePlatform only;

    Fault(int mostPerMille) {
        this(mostPerMille, null);
    }

    Fault(int mostPerMille, PracticePlatform only) {
        this.mostPerMille = mostPerMille;
        this.only = only;
    }

    static List<Fault> on(PracticePlatform platform) {
        return Stream.of(values())
                .filter(fault -> fault.only == null || fault.only == platform)
                .toList();
    }
}
