package dev.bookonce.shops;

import dev.bookonce.table.Cell;
import dev.bookonce.table.Lease;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.ShopPartitions;
import java.util.List;

/** Where the shops are stored. Their settings are in the vault. */
final class ShopRows {
    /** Format 2 added the history. */
    static final Shelf<Registration> REGISTRATIONS =
            new Shelf<>("shops", "", new RowFormat<>(Registration.class, List.of(shop -> shop.putArray("history"))));

    private ShopRows() {}

    static Cell<Connection> connection(String shop) {
        return new ShopPartitions(shop).state("connection", Connection.class);
    }

    static Cell<Lease> settingsChange(String shop) {
        return new ShopPartitions(shop).state("settings-change", Lease.class);
    }
}
