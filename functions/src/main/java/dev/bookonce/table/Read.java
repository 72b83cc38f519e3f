package dev.bookonce.table;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * A cell as it was when read, from which a write can be made that fails if it has changed since.
 *
 * @param version 0 if nothing was there
 */
public record Read<T>(Cell<T> cell, long version, Optional<T> value) {

    public Write.Put replace(T newValue) {
        return new Write.Put(cell.row(version + 1, newValue), unchanged());
    }

    public Write delete() {
        return new Write.Delete(cell.key(), unchanged());
    }

    /** What a read would give once {@link #replace} has been written. */
    public Read<T> replaced(T newValue) {
        return new Read<>(cell, version + 1, Optional.of(newValue));
    }

    /** Writes the value, with any others, and returns the cell as it then is; empty if someone else wrote first. */
    public Optional<Read<T>> save(Table table, T newValue, Write... others) {
        Write[] writes =
                Stream.concat(Stream.of(replace(newValue)), Stream.of(others)).toArray(Write[]::new);
        return table.tryWrite(writes) ? Optional.of(replaced(newValue)) : Optional.empty();
    }

    /**
     * Like {@link #save}, for a value that no other writer would write. Finding that value already stored counts as success,
     * which happens when a write is repeated after its reply was lost.
     */
    public Optional<Read<T>> saveOwn(Table table, T newValue, Write... others) {
        return save(table, newValue, others)
                .or(() -> Optional.of(cell.read(table)).filter(replaced(newValue)::equals));
    }

    private Condition unchanged() {
        return version == 0 ? new Condition.Absent() : new Condition.AtVersion(version);
    }
}
