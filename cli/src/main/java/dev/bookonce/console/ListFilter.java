package dev.bookonce.console;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.json.Timestamps;
import java.util.List;
import java.util.stream.Stream;

/** What a list is narrowed to: a first day, a last day, and a status or a kind. Each is empty unless it was chosen. */
record ListFilter(String from, String to, String only) {
    static ListFilter of(Form query) {
        return new ListFilter(query.get("from"), query.get("to"), query.get("only"));
    }

    /** Says why the filter can match nothing; empty if the filter is valid. */
    @JsonProperty
    String error() {
        if (Stream.of(from, to)
                .anyMatch(day -> !day.isEmpty() && Timestamps.parseDate(day).isEmpty())) {
            return "From and To must be dates, such as 2026-01-31.";
        }
        return !to.isEmpty() && to.compareTo(from) < 0 ? "To is before From." : "";
    }

    /** @param key the API's query parameter for the status or kind */
    <T> Page<T> read(Visit visit, Resource list, String key, Class<T> item) {
        return error().isEmpty()
                ? visit.listed(list.with("from", from).with("to", to).with(key, only), item)
                : new Page<>(List.of(), null);
    }
}
