package dev.bookonce.accounting.ubl;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Seller;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How an invoice is to be paid, or has been.
 *
 * @param code of the list UNTDID 4461
 * @param iban set only for a bank transfer
 */
record PaymentMeans(String code, @Nullable String iban) {
    static final PaymentMeans NOT_DEFINED = new PaymentMeans("1", null);

    static boolean isAskedFor(Document document) {
        return document.heading().kind() == DocumentKind.INVOICE
                && document.heading().corrects() == null
                && document.payable().signum() > 0;
    }

    /** Empty if the means is unknown. The codes for cards need the card's number, so a card counts as an online payment. */
    static Optional<PaymentMeans> of(Document document, Seller seller) {
        // A refund by transfer goes to the buyer's account, which is not known.
        Optional<PaymentMeans> transfer = Optional.ofNullable(seller.iban())
                .filter(any -> document.heading().kind() == DocumentKind.INVOICE)
                .map(iban -> new PaymentMeans(document.figures().currency().equals("EUR") ? "58" : "30", iban));
        return isAskedFor(document)
                ? transfer
                : Optional.ofNullable(document.particulars().paidBy()).flatMap(means -> switch (means) {
                    case ONLINE -> Optional.of(new PaymentMeans("68", null));
                    case CASH -> Optional.of(new PaymentMeans("10", null));
                    case STORED_VALUE -> Optional.of(new PaymentMeans("97", null));
                    case TRANSFER -> transfer;
                });
    }

    void write(Xml means, String reference) {
        means.value("PaymentMeansCode", code);
        if (iban != null) {
            means.value("PaymentID", reference).group("PayeeFinancialAccount").value("ID", iban);
        }
    }
}
