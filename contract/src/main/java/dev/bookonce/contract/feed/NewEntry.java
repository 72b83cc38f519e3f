package dev.bookonce.contract.feed;

/**
 * An entry that has no position in the feed yet.
 *
 * @param key unique among the entries of its order, payout or period; the entry's id is made from it
 */
public record NewEntry(String key, EntryType type, Record data) {

    public static NewEntry issuing(String key, Document document) {
        return new NewEntry(
                key,
                document.heading().kind() == DocumentKind.INVOICE ? EntryType.INVOICE : EntryType.CREDIT_NOTE,
                document);
    }
}
