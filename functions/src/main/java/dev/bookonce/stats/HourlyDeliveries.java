package dev.bookonce.stats;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * One shop's deliveries in one hour.
 *
 * @param batches the last batches of log lines counted, so that one which comes again is not
 */
record HourlyDeliveries(Instant hour, long accepted, long refused, Map<String, Long> outcomes, List<String> batches) {}
