package dev.bookonce.jobs;

import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Long work that saves its place after each step, so that the next job goes on from there. Each save is conditional, so a job
 * that another has overtaken stops.
 */
public final class Scan<P> {
    /** Why a scan stopped when nothing was wrong with the shop. */
    public static final NotNow TIME_IS_UP =
            new NotNow(NotNow.Cause.OUT_OF_TIME, "The job's time is up. The next goes on from here.");

    /**
     * Where a step has come to.
     *
     * @param place null to forget the scan
     * @param alongside written in one transaction with the place
     */
    public record Step<P>(@Nullable P place, Then then, List<Write> alongside) {
        public static <P> Step<P> to(@Nullable P place, boolean last, Write... alongside) {
            return new Step<>(place, last ? Then.END : Then.GO_ON, List.of(alongside));
        }

        /** After a lost race. Nothing is saved. */
        public static <P> Step<P> givenUp() {
            return new Step<>(null, Then.GIVE_UP, List.of());
        }
    }

    enum Then {
        GO_ON,
        END,
        GIVE_UP
    }

    private final Table table;
    private Read<P> saved;

    /** Reads the place. */
    public Scan(Table table, Cell<P> place) {
        this.table = table;
        saved = place.read(table);
    }

    /** As it was read or, since then, saved. */
    public Optional<P> place() {
        return saved.value();
    }

    /** Takes steps until the last, and says whether it came so far. After a lost race it did not. */
    public ShopAnswer<Boolean> run(P from, BooleanSupplier hasTime, Function<P, ShopAnswer<Step<P>>> step) {
        for (P place = from; hasTime.getAsBoolean(); place = saved.value().orElseThrow()) {
            ShopAnswer<Then> then = step.apply(place)
                    .map(taken -> taken.then() != Then.GIVE_UP && save(taken) ? taken.then() : Then.GIVE_UP);
            if (!then.equals(ShopAnswer.of(Then.GO_ON))) {
                return then.map(Then.END::equals);
            }
        }
        return ShopAnswer.withheld(TIME_IS_UP);
    }

    private boolean save(Step<P> step) {
        P place = step.place();
        if (place == null) {
            return table.tryWrite(saved.delete());
        }
        Optional<Read<P>> written = saved.save(table, place, step.alongside().toArray(Write[]::new));
        saved = written.orElse(saved);
        return written.isPresent();
    }
}
