package dev.bookonce.local.store;

import dev.bookonce.runtime.Vault;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import java.util.Optional;

/** Secrets in the local table, which only its owner can read. */
public record TableVault(Table table) implements Vault {
    private static final CellList<String> SECRETS = new CellList<>("secrets", "", String.class);

    @Override
    public Optional<String> read(String name) {
        return SECRETS.cell(name).value(table);
    }

    @Override
    public void write(String name, String value) {
        table.write(SECRETS.cell(name).set(value));
    }

    @Override
    public void delete(String name) {
        table.write(SECRETS.cell(name).delete());
    }
}
