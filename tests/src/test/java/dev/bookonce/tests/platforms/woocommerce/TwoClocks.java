package dev.bookonce.tests.platforms.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.tests.world.TestClock;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Translates between a test's clock, which jumps by days, and a real shop's, which cannot. Each real second in which the
 * shop was changed stands for one second of the test's, in the same order.
 */
final class TwoClocks {
    private static final Pattern IN_A_REPLY = Pattern.compile("(\"date_\\w+_gmt\":\")([^\"]+)");
    private static final Pattern IN_A_QUERY = Pattern.compile("([?&](?:modified_)?(?:after|before)=)([^&]+)");
    private static final Instant LONG_AGO = Instant.parse("2000-01-01T00:00:00Z");
    private static final Instant FAR_AHEAD = Instant.parse("2100-01-01T00:00:00Z");

    private final TestClock clock;
    private final NavigableMap<Instant, Instant> testTimes = new TreeMap<>();
    private boolean readSinceLastChange;

    /** Webhooks are signed with their real dates in them, so the test's clock must not be behind. */
    TwoClocks(TestClock clock) {
        this.clock = clock;
        clock.advanceTo(realNow().plusSeconds(1).toString());
    }

    void change(Runnable change) {
        // A date that has been read must keep its meaning.
        while (readSinceLastChange && testTimes.containsKey(realNow())) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
        readSinceLastChange = false;
        Instant start = realNow();
        change.run();
        for (Instant second = start; !second.isAfter(realNow()); second = second.plusSeconds(1)) {
            Map.Entry<Instant, Instant> earlier = testTimes.lowerEntry(second);
            if (earlier != null && !earlier.getValue().isBefore(testNow())) {
                clock.advance(Duration.ofSeconds(1));
            }
            testTimes.put(second, testNow());
        }
    }

    String forTheShop(String target) {
        return IN_A_QUERY.matcher(target).replaceAll(found -> {
            Instant bound = parse(URLDecoder.decode(found.group(2), UTF_8));
            return found.group(1) + format(found.group(1).endsWith("after=") ? lastUpTo(bound) : firstFrom(bound));
        });
    }

    String forTheTest(String reply) {
        readSinceLastChange = true;
        return IN_A_REPLY.matcher(reply).replaceAll(found -> {
            Map.Entry<Instant, Instant> known = testTimes.floorEntry(parse(found.group(2)));
            return known == null ? found.group() : found.group(1) + format(known.getValue());
        });
    }

    private Instant lastUpTo(Instant testTime) {
        return testTimes.descendingKeySet().stream()
                .filter(real -> !testTimes.get(real).isAfter(testTime))
                .findFirst()
                .orElse(LONG_AGO);
    }

    private Instant firstFrom(Instant testTime) {
        return testTimes.keySet().stream()
                .filter(real -> !testTimes.get(real).isBefore(testTime))
                .findFirst()
                .orElse(FAR_AHEAD);
    }

    private Instant testNow() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    private static Instant realNow() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS);
    }

    private static Instant parse(String utc) {
        return LocalDateTime.parse(utc).toInstant(ZoneOffset.UTC);
    }

    private static String format(Instant time) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.atOffset(ZoneOffset.UTC));
    }
}
