package dev.bookonce.storefront.prestashop;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** A request for some rows of one resource. */
record Query(Resource resource, Map<String, String> parameters) {
    static Query of(Resource resource) {
        return new Query(resource, Map.of()).showing(resource.fields);
    }

    Query showing(String fields) {
        return with("display", fields.equals("full") ? fields : "[" + fields + "]");
    }

    Query whereAnyOf(String field, Collection<String> values) {
        return with("filter[" + field + "]", "[" + String.join("|", values) + "]");
    }

    Query whereAbove(String field, String value) {
        return with("filter[" + field + "]", ">[" + value + "]");
    }

    /** Both ends are included. The shop knows no field with a date unless it is told to. */
    Query whereBetween(String field, String first, String last) {
        return with("filter[" + field + "]", "[" + first + "," + last + "]").with("date", "1");
    }

    /** Paging by id is safe while rows change, and in the hour that comes twice. */
    Query page(String afterId, int size) {
        return whereAbove("id", afterId).with("sort", "[id_ASC]").with("limit", Integer.toString(size));
    }

    Query with(String name, String value) {
        var more = new HashMap<>(parameters);
        more.put(name, value);
        return new Query(resource, more);
    }
}
