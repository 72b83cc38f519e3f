package dev.bookonce.client;

import static dev.bookonce.client.Words.count;
import static dev.bookonce.client.Words.joined;
import static dev.bookonce.client.Words.label;
import static dev.bookonce.client.Words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Something that needs a person.
 *
 * @param command the {@code bookonce} command to go on with
 */
public record Concern(String problem, String command) {

    /** @param shop its status, as the API gives it */
    public static List<Concern> of(JsonNode shop) {
        var concerns = new ArrayList<Concern>();
        if (shop.path("removed").asBoolean()) {
            return concerns;
        }
        JsonNode connection = shop.path("connection");
        if (connection.hasNonNull("problem") || !Set.of("connected", "untried").contains(text(connection, "state"))) {
            concerns.add(new Concern(
                    joined(" ", "Shopify: " + label(connection, "state") + ".", text(connection, "problem")),
                    "shop check"));
        }
        if (shop.path("held").asLong() > 0) {
            concerns.add(new Concern(count(shop.path("held").asLong(), "order") + " held.", "held"));
        }
        long faults = shop.at("/lastAudit/faults").asLong(0);
        if (faults > 0) {
            concerns.add(new Concern("The last audit found " + count(faults, "fault") + ".", "audit"));
        }
        long unchecked = shop.at("/lastAudit/unchecked").asLong(0);
        if (unchecked > 0) {
            concerns.add(new Concern("The last audit could not check " + count(unchecked, "order") + ".", "audit"));
        }
        shop.path("destinations")
                .valueStream()
                .filter(destination -> destination.hasNonNull("reason"))
                .forEach(destination -> concerns.add(new Concern(
                        "Destination " + text(destination, "name") + " is " + label(destination, "state") + ". "
                                + text(destination, "reason"),
                        "destination list")));
        return concerns;
    }

    public static List<Concern> ofDeadLetters(long count) {
        return count == 0
                ? List.of()
                : List.of(new Concern("BookOnce itself failed on " + count(count, "message") + ".", "redrive"));
    }
}
