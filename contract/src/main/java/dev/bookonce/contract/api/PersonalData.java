package dev.bookonce.contract.api;
import java.util.List;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;

/** @param deliveries the keys of the stored webhook bodies, which hold whatever Shopify sent */
public record PersonalData(String orderId, List<OnDocument> documents, List<String> deliveries) {

 public record OnDocument(String number, Buyer buyer, Details details) {}
}
