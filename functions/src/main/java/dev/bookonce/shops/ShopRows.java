package dev.bookonce.shops;

import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Lease;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.ShopPartitions;
import java.time.Instant;
import java.util.List;

/** Where the shops are stored. Their settings are in the vault. */
final class ShopRows {
    /** A row of format 1 has no history. */
    static final CellList<Registration> REGISTRATIONS =
            new CellList<>("shops", "", new RowFormat<>(Registration.class, List.of(shop -> shop.putArray("history"))));

    static final Cell<DefaultsRow> DEFAULTS = new Cell<>(new Key("defaults", "defaults"), DefaultsRow.class);
    static final Cell<Lease> DEFAULTS_CHANGE = new Cell<>(new Key("defaults", "settings-change"), Lease.class);

    /** Is there once every shop has been listed under its seller. A backup from before that lacks it, as it should. */
    static final Cell<Done> SELLERS_LISTED = new Cell<>(new Key("seller#all", "listed"), Done.class);

    private static final String PURGED = "purged";
    private static final String SPENT = "spent#";

    record Done(Instant at) {}

    record SellersShop(String domain) {}

    /**
     * The last number under one prefix of a shop that was purged.
     *
     * @param prefix a digest, since a prefix can have the shop's name in it
     * @param year 0 unless the prefix has one
     */
    record SpentNumbers(String prefix, int year, long last) {}

    private ShopRows() {}

    /** The shops that have this seller's tax id. */
    static CellList<SellersShop> shopsOf(String seller) {
        return new CellList<>("seller#" + seller, "shop#", SellersShop.class);
    }

    /** By the digest of the prefix. They are kept while the seller has another shop. */
    static CellList<SpentNumbers> spentBy(String seller) {
        return new CellList<>("seller#" + seller, SPENT, SpentNumbers.class);
    }

    /** That a shop's books were purged. It names no shop, and only a backup that has the shop can lead to it. */
    static Cell<Done> purged(ListedShop shop) {
        return new Cell<>(new Key(PURGED, Digest.of(shop.domain(), shop.addedAt())), Done.class);
    }

    /** Whether a purge leaves such a row behind. */
    static boolean outlastsAPurge(Key key) {
        return key.partition().equals(PURGED) || key.sort().startsWith(SPENT);
    }

    /** The domains of a tenant's shops. */
    static CellList<String> shopsOfTenant(String tenant) {
        return new CellList<>("tenant#" + tenant, "shop#", String.class);
    }

    static Cell<Registration> registration(String shop) {
        return REGISTRATIONS.cell(shop);
    }

    static Cell<Lease> sellersChange(String seller) {
        return new Cell<>(new Key("seller#" + seller, "settings-change"), Lease.class);
    }

    static Cell<Lease> addressChange(String address) {
        return new Cell<>(new Key("address#" + Digest.of(address), "settings-change"), Lease.class);
    }

    static Cell<Connection> connection(String shop) {
        return new ShopPartitions(shop).state("connection", Connection.class);
    }

    static Cell<Lease> settingsChange(String shop) {
        return new ShopPartitions(shop).state("settings-change", Lease.class);
    }

    static Cell<Lease> tokenRefresh(String shop) {
        return new ShopPartitions(shop).state("token-refresh", Lease.class);
    }
}
