package dev.bookonce.tests.simulator;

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
    SHOPIFY_SILENT(100),
    SHOPIFY_DOWN(200),
    ORDER_UNREADABLE(100),
    THROTTLING(300),
    PAGE_TOO_COSTLY(300),
    READ_LAGS(400),
    READ_GOES_BACK(400),
    SEARCH_LAGS(500),
    RECEIVER_DOWN(150),
    RECEIVER_REJECTS(60),
    RECEIVER_IN_DOUBT(150),
    BUS_REFUSES(300);

    /** The highest chance at each opportunity, in thousandths. */
    final int mostPerMille;

    Fault(int mostPerMille) {
        this.mostPerMille = mostPerMille;
    }
}
