package dev.bookonce.contract.api;

/**
 * How one order stands.
 *
 * @param shopifyTotal Shopify's current total when the order was last read
 * @param bookedTotal its invoices less its credit notes
 */
public record OrderView(String id, @Nullable String name, OrderStatus status, @Nullable String reason, List<HoldView> holds, List<Settled> settlements, Instant since, @Nullable Instant nextRead,
  @Nullable Instant updatedAt, @Nullable String currency, @Nullable BigDecimal shopifyTotal, BigDecimal bookedTotal, List<DocumentSummary> documents, List<String> findings, boolean erased) {

 public record Settled(String hold, HoldAction action, String reason, String by, Instant at) {}

 public record DocumentSummary(String number, DocumentKind kind, BigDecimal total, @Nullable String replacedBy) {}
}
