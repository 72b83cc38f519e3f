package dev.bookonce.console;

import dev.bookonce.client.Resource;
import java.time.LocalDate;

/** What a list is narrowed to: some days, the last thirty unless others are typed, and perhaps a status or a kind. */
record ListFilter(String from, String to, String only) {
    private static final int USUAL_DAYS = 30;

    static ListFilter of(Visit visit) {
        LocalDate today = visit.today();
        Form form = visit.form();
        String from = form.get("from").isEmpty() ? today.minusDays(USUAL_DAYS).toString() : form.get("from");
        return new ListFilter(from, form.get("to").isEmpty() ? today.toString() : form.get("to"), form.get("only"));
    }

    /** @param key what the API calls the choice */
    Resource narrow(Resource list, String key) {
        return list.with("from", from).with("to", to).with(key, only);
    }
}
