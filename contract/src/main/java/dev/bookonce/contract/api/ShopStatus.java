package dev.bookonce.contract.api;

/** @param waiting like {@code held}, counted up to a thousand */
public record ShopStatus(String domain, Instant addedAt, boolean removed, ConnectionView connection, DeliveryTotals deliveries, int waiting, int held, long head,
  @Nullable Instant lastSweep, @Nullable AuditSummary lastAudit, List<DestinationView> destinations, List<Concern> concerns) {

 public record AuditSummary(Instant startedAt, long orders, long faults, long unchecked) {}
}
