package dev.bookonce.ledger.holds;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKey;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.support.Digest;
import java.util.List;

/** A deleted order can never be read again, so what its last read left unbooked is for a person. */
public final class DeletedOrders {
    private DeletedOrders() {}

    /** The order leaves the list of uninvoiced ones, and its hold takes that list's place. */
    public static Basis basis(Basis last) {
        boolean onlyUninvoiced = last.unfinished() == null && last.uninvoicedSince() != null;
        return last.withUninvoicedSince(null)
                .withUnfinished(
                        onlyUninvoiced
                                ? "Money was taken or goods were shipped, and there is no invoice."
                                : last.unfinished());
    }

    public static Standing standing(Platform platform, BookedSoFar booked) {
        String unfinished = booked.basis().unfinished();
        // The key counts the entries, so that an order which is restored and deleted again is asked about again.
        HoldKey key = HoldKind.DELETED_UNFINISHED.of(Digest.of(
                unfinished, booked.documents().size(), booked.transactions().size()));
        if (unfinished == null || booked.isDismissed(key)) {
            return Standing.deletedIn(platform);
        }
        return Standing.held(List.of(new Hold(
                key,
                "It was deleted in " + platform + " before its books were finished. " + unfinished,
                "Compare its documents with its payments and shipments, book what is missing in the ERP by hand, and resolve the order.",
                Hold.Choice.dismiss("Leave its documents and payments as they are. This issues no document."))));
    }
}
