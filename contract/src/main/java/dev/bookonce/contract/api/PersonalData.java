package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import java.util.List;

/** @param deliveries the keys of the stored webhook bodies, which hold whatever the shop sent */
public record PersonalData(String orderId, List<OnDocument> documents, List<String> deliveries) {

    public record OnDocument(String number, Buyer buyer, Details details) {}
}
