package dev.bookonce.store.row;

/**
 * Leads from an order's name or a document's number to the order.
 *
 * @param seq the entry that issued the document; 0 for a name
 */
public record Pointer(String orderId, long seq) {}
