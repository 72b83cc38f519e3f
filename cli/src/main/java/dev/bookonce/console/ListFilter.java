package dev.bookonce.console;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.json.Timestamps;
import java.time.LocalDate;
import java.util.function.Function;

/**
 * What a list is narrowed to: some days, thirty unless both ends are typed, and perhaps a status or a kind.
 *
 * @param error why nothing can fit; empty if something can
 */
record ListFilter(LocalDate from, LocalDate to, String only, String error) {
    private static final int USUAL_DAYS = 30;

    static ListFilter of(Visit visit) {
        Form form = visit.form();
        LocalDate to = Timestamps.parseDate(form.get("to")).orElseGet(visit::today);
        LocalDate from = Timestamps.parseDate(form.get("from")).orElse(to.minusDays(USUAL_DAYS));
        return new ListFilter(from, to, form.get("only"), to.isBefore(from) ? "To is before From." : "");
    }

    /** @param key what the API calls the choice */
    <T> T read(Resource list, String key, Function<Resource, T> get, T none) {
        return error.isEmpty()
                ? get.apply(list.with("from", from).with("to", to).with(key, only))
                : none;
    }
}
