package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idsIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.domain;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.relay.ErpTrouble.Kind;
import dev.bookonce.runtime.Http;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Odoo's JSON-2 API. Each call is one transaction there. A rehearsal reads, and only notes what it would write. */
final class OdooApi {
    /** More records than any batch has, and few enough for Odoo to answer in time. */
    private static final int MOST_FOUND = 20_000;

    private static final int LARGEST_REPLY = 16 * 1024 * 1024;
    private static final Map<String, Object> CONTEXT = Map.ofEntries(
            entry("lang", "en_US"),
            entry("tz", "UTC"),
            // With "mode" and "noupdate", load leaves an existing record alone.
            entry("mode", "update"),
            entry("noupdate", true),
            // Every line is given, so Odoo must work out no tax, rate or exchange difference of its own.
            entry("skip_invoice_sync", true),
            entry("no_exchange_difference", true),
            entry("no_vat_validation", true),
            entry("tracking_disable", true),
            entry("skip_sms", true),
            entry("active_test", false));

    private final Destination.Odoo odoo;
    private final Http http;
    private final Pace pace;
    private final @Nullable List<String> rehearsed;

    /** @param rehearsed null to make real changes */
    OdooApi(Destination.Odoo odoo, Http http, Pace pace, @Nullable List<String> rehearsed) {
        this.odoo = odoo;
        this.http = http;
        this.pace = pace;
        this.rehearsed = rehearsed;
    }

    boolean isRehearsal() {
        return rehearsed != null;
    }

    /** A client of the same Odoo that only reads, and lists what it would create. */
    OdooApi rehearsing(List<String> wouldCreate) {
        return new OdooApi(odoo, http, pace, wouldCreate);
    }

    /** Returns the oldest record first.  */
    List<JsonNode> search(String model, String fields, Object... terms) {
        return stream(model, fields, terms).toList();
    }

    /** Like {@link #search}. Odoo is called at once, and not when the stream is read. */
    Stream<JsonNode> stream(String model, String fields, Object... terms) {
        List<String> names = List.of(fields.split(" ", -1));
        var query = new HashMap<String, Object>(Map.of("domain", domain(terms), "order", "id", "limit", MOST_FOUND));
        if (fields.contains(".")) {
            query.put("specification", specification(names));
            return ask(model, "web_search_read", query).path("records").valueStream();
        }
        query.put("fields", names);
        return ask(model, "search_read", query).valueStream();
    }

    /** The id of the API key's user. It also tells whether the address is Odoo at all. */
    long user() {
        return ask("res.users", "context_get", Map.of())
                .path("uid")
                .longValueOpt()
                .orElseThrow(() -> trouble(new Http.Reply(200, Map.of(), "")));
    }

    List<Long> ids(String model, Object... terms) {
        return stream(model, "id", terms).map(Fields::id).toList();
    }

    long count(String model, Object... terms) {
        return ask(model, "search_count", Map.of("domain", domain(terms))).asLong();
    }

    long create(String model, NewRecord record) {
        return create(model, List.of(record)).get(0);
    }

    /** Creates the records that Odoo does not have yet, and returns the ids of all. */
    List<Long> create(String model, List<NewRecord> records) {
        var ids = new IdentityHashMap<NewRecord, Long>();
        // An empty cell would blank a field that Odoo should fill in, so only records of one shape share a call.
        for (List<NewRecord> alike : records.stream()
                .collect(groupingBy(NewRecord::ownColumns, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            List<Long> loaded = load(model, alike);
            IntStream.range(0, alike.size()).forEach(place -> ids.put(alike.get(place), loaded.get(place)));
        }
        return records.stream().map(record -> requireNonNull(ids.get(record))).toList();
    }

    void write(String model, Collection<Long> ids, Map<String, ?> values) {
        act(model, "write", ids, Map.of("vals", values));
    }

    void act(String model, String method, Collection<Long> ids) {
        act(model, method, ids, Map.of());
    }

    /** Calls a method even in a rehearsal, so other classes use it only for methods that change nothing. */
    JsonNode ask(String model, String method, Map<String, ?> arguments) {
        String key = "bearer " + odoo.apiKey();
        var headers =
                Map.of("Content-Type", "application/json", "Authorization", key, "X-Odoo-Database", odoo.database());
        String body = Json.write(Json.object(arguments).set("context", Json.object(CONTEXT)));
        var request =
                new Http.Request(odoo.url().resolve("/json/2/" + model + "/" + method), headers, body, LARGEST_REPLY);
        Http.Result result = pace.send(() -> http.send(request));
        if (!(result instanceof Http.Reply reply)) {
            throw new ErpTrouble(
                    Kind.UNAVAILABLE,
                    result instanceof Http.NotSent ? "No connection could be made to Odoo." : "Odoo did not answer.");
        }
        JsonNode json = parsed(reply);
        if (reply.status() != 200 || json.isMissingNode()) {
            throw trouble(new Http.Reply(reply.status(), reply.headers(), textIn(json, "message")));
        }
        return json;
    }

    PushView.Link link(String model, JsonNode record) {
        return new PushView.Link(textIn(record, "name"), odoo.url().resolve("/odoo/" + model + "/" + id(record)));
    }

    private void act(String model, String method, Collection<Long> ids, Map<String, ?> arguments) {
        if (rehearsed == null && !ids.isEmpty()) {
            var all = new HashMap<String, Object>(arguments);
            all.put("ids", ids);
            ask(model, method, all);
        }
    }

    /** Odoo creates all the records or none, and answers 200 in both cases. */
    private List<Long> load(String model, List<NewRecord> records) {
        if (rehearsed != null) {
            records.forEach(record -> rehearsed.add(record.label()));
            return LongStream.range(rehearsed.size() - records.size(), rehearsed.size())
                    .mapToObj(place -> -1 - place)
                    .toList();
        }
        List<Map<String, String>> rows =
                records.stream().flatMap(NewRecord::rows).toList();
        List<String> columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        List<List<String>> data = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList())
                .toList();
        JsonNode result = ask(model, "load", Map.of("fields", columns, "data", data));
        if (result.path("ids").size() != records.size()) {
            Stream<String> messages = result.path("messages").valueStream().map(message -> textIn(message, "message"));
            throw trouble(new Http.Reply(422, Map.of(), messages.distinct().collect(joining(" "))));
        }
        return idsIn(result, "ids");
    }

    private static ObjectNode specification(List<String> paths) {
        ObjectNode root = Json.object();
        for (String path : paths) {
            ObjectNode field = root;
            for (String step : path.replace(".", ".fields.").split("\\.", -1)) {
                field = field.withObjectProperty(step);
            }
        }
        return root;
    }

    private static JsonNode parsed(Http.Reply reply) {
        try {
            return Json.MAPPER.readTree(reply.body());
        } catch (JacksonException e) {
            return Json.MAPPER.missingNode();
        }
    }

    /** A reply with no message from Odoo may be a proxy's, so it never counts as a refusal of the entry. */
    private static ErpTrouble trouble(Http.Reply reply) {
        int status = reply.status();
        boolean fromOdoo = !reply.body().isEmpty();
        if (status == 401) {
            return new ErpTrouble(
                    Kind.SHUT_OUT, "Odoo refuses the API key. Make a new one, and add the shop again with it.", reply);
        }
        if (status == 403 && fromOdoo) {
            return new ErpTrouble(
                    Kind.REFUSED,
                    "The key's user lacks a right in Odoo. 'bookonce destination check' names it.",
                    reply);
        }
        if ((status == 422 || status == 400 || status == 404) && fromOdoo) {
            return new ErpTrouble(Kind.REFUSED, "Odoo refused it.", reply);
        }
        String reason = status == 404 || status < 400
                ? "The address answered " + status + ", and not as Odoo 19 does. Check url and database."
                : "Odoo answered " + status + ".";
        return new ErpTrouble(Kind.UNAVAILABLE, reason, reply);
    }
}
