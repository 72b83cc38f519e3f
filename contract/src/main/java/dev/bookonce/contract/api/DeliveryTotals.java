package dev.bookonce.contract.api;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;

/**
 * @param refused those that named the shop, and had a wrong signature
 * @param duplicateRate a fraction of those accepted
 */
public record DeliveryTotals(long accepted, long refused, Map<Outcome, Long> outcomes, BigDecimal duplicateRate) {

    public record Hour(Instant hour, DeliveryTotals deliveries) {}
}
