package dev.bookonce.contract.api;

/** @param deliveries the keys of the stored webhook bodies, which hold whatever Shopify sent */
public record PersonalData(String orderId, List<OnDocument> documents, List<String> deliveries) {

 public record OnDocument(String number, Buyer buyer, Details details) {}
}
