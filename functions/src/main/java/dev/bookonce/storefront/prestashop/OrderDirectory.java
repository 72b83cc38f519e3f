package dev.bookonce.storefront.prestashop;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.storefront.selfhosted.Recollection;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Leads from a slip's order id, or a payment's reference, to this shop's orders. Both list the rows of all an installation's shops, and of
 * deleted orders. The answers are remembered, since a quiet shop's last changes are listed again at every sweep.
 */
record OrderDirectory(Webservice api) {
    record Entry(String id, Instant placedAt) {}

    private record Found(List<Entry> orders) {}

    /** @param field {@code id} or {@code reference} */
    Map<String, List<Entry>> by(String field, Collection<String> values) {
        var found = new HashMap<String, List<Entry>>();
        values.forEach(value -> api.shop()
                .facts()
                .find(field + " " + value, Found.class)
                .ifPresent(known -> found.put(value, known.orders())));
        List<String> unknown =
                values.stream().filter(value -> !found.containsKey(value)).toList();
        Map<String, List<Row>> read = api
                .rows(Configuration.of(api).own(Resource.ORDERS).showing("id,reference,date_add"), field, unknown)
                .stream()
                .collect(groupingBy(order -> Words.text(order.text(field))));
        for (String value : unknown) {
            found.put(
                    value,
                    read.getOrDefault(value, List.of()).stream()
                            .map(this::entryOf)
                            .toList());
            api.shop().facts().put(field + " " + value, new Found(found.get(value)));
        }
        return found;
    }

    /** A reference may have been looked up while only the first of its orders was written. */
    void note(Row order) {
        Recollection facts = api.shop().facts();
        String key = "reference " + order.text("reference");
        facts.find(key, Found.class)
                .ifPresent(known -> facts.put(
                        key,
                        new Found(Lists.plus(known.orders(), entryOf(order)).stream()
                                .distinct()
                                .toList())));
        facts.put("id " + order.id(), new Found(List.of(entryOf(order))));
    }

    Entry entryOf(Row order) {
        return new Entry(order.id(), Configuration.of(api).times().of(order, "date_add"));
    }
}
