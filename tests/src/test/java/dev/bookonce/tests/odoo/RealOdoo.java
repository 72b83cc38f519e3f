package dev.bookonce.tests.odoo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.Needs;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A real Odoo, as {@code tests/odoo} starts it or the variables name it, through a client that shares nothing with BookOnce's.
 * The tests book into it, so it must be one that can be thrown away.
 */
public record RealOdoo(URI url, String database, String key) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Its company is in US dollars. */
    public static RealOdoo generic() {
        return LivedInCompany.settle(of("BOOKONCE_ODOO_DATABASE"), "ask", false);
    }

    /** Its company is in euros, on the chart SKR03. */
    static RealOdoo german() {
        return LivedInCompany.settle(of("BOOKONCE_ODOO_GERMAN_DATABASE"), "never", true);
    }

    /** The four lines of settings. */
    public ObjectNode addTo(ObjectNode settings) {
        return settings.withArray("destinations")
                .addObject()
                .put("name", "erp")
                .put("kind", "odoo")
                .put("url", url.toString())
                .put("database", database)
                .put("apiKey", key);
    }

    /** @param arguments JSON, in which ' stands for " and each %s for a value */
    JsonNode call(String model, String method, String arguments, Object... values) {
        HttpResponse<byte[]> reply = post(
                "/json/2/" + model + "/" + method,
                key,
                database,
                arguments
                        .replace('\'', '"')
                        .formatted(Stream.of(values).map(Json::write).toArray()));
        assertThat(reply.statusCode()).as(() -> new String(reply.body(), UTF_8)).isEqualTo(200);
        return Json.MAPPER.readTree(reply.body());
    }

    List<JsonNode> search(String model, String fields, String domain, Object... values) {
        return call(
                        model,
                        "search_read",
                        "{'order': 'id', 'fields': " + Json.write(fields.split(" ")) + ", 'domain': " + domain + "}",
                        values)
                .valueStream()
                .toList();
    }

    JsonNode read(String model, long id, String fields) {
        return search(model, fields, "[['id', '=', %s]]", id).get(0);
    }

    /** The id of the one record that there must be. */
    long only(String model, String domain, Object... values) {
        List<JsonNode> found = search(model, "id", domain, values);
        assertThat(found).hasSize(1);
        return found.get(0).path("id").asLong();
    }

    long reference(String externalId) {
        return call(
                        "ir.model.data",
                        "check_object_reference",
                        "{'module': %s, 'xml_id': %s, 'context': {'active_test': false}}",
                        (Object[]) externalId.split("\\."))
                .path(1)
                .asLong();
    }

    /** The same database, as its second user. */
    RealOdoo asThePlainUser() {
        return new RealOdoo(url, database, variable("BOOKONCE_ODOO_PLAIN_KEY"));
    }

    long user() {
        return call("res.users", "context_get", "{}").path("uid").asLong();
    }

    /** What the administrator's browser gets. */
    String page(String path) {
        HttpClient browser =
                HttpClient.newBuilder().cookieHandler(new CookieManager()).build();
        String login = Json.write(Map.of("params", Map.of("db", database, "login", "admin", "password", "admin")));
        try {
            browser.send(
                    HttpRequest.newBuilder(url.resolve("/web/session/authenticate"))
                            .header("Content-Type", "application/json")
                            .POST(HttpRequest.BodyPublishers.ofString(login))
                            .build(),
                    HttpResponse.BodyHandlers.discarding());
            HttpResponse<String> reply = browser.send(
                    HttpRequest.newBuilder(url.resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(reply.statusCode()).as(reply::body).isEqualTo(200);
            return reply.body();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    long create(String model, String values, Object... more) {
        return call(model, "create", "{'vals_list': [" + values + "]}", more)
                .path(0)
                .asLong();
    }

    void write(String model, long id, String values, Object... more) {
        call(model, "write", "{'ids': [" + id + "], 'vals': " + values + "}", more);
    }

    HttpResponse<byte[]> post(String path, String withKey, String inDatabase, String body) {
        try {
            return CLIENT.send(
                    HttpRequest.newBuilder(url.resolve(path))
                            .header("Authorization", "bearer " + withKey)
                            .header("X-Odoo-Database", inDatabase)
                            .header("Content-Type", "application/json")
                            .POST(HttpRequest.BodyPublishers.ofString(body))
                            .build(),
                    HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static RealOdoo of(String database) {
        return new RealOdoo(
                URI.create(variable("BOOKONCE_ODOO_URL")), variable(database), variable("BOOKONCE_ODOO_KEY"));
    }

    private static String variable(String name) {
        return Needs.present("Odoo (" + name + ")", Optional.ofNullable(System.getenv(name)));
    }
}
