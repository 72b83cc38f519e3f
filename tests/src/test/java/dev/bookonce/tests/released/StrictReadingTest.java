package dev.bookonce.tests.released;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.queue.Queue;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.StoredRows;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A stored field that today's code does not expect is an error that names its row, and never a null. */
class StrictReadingTest extends InAWorld {

    @ParameterizedTest
    @CsvSource({
        "/booked, sales",
        "/booked, stockEntries",
        "/booked/documents/0, number",
        "/booked/documents/0/effect, total",
        "/seen/policy, invoiceOn"
    })
    void aMissingOrNullFieldIsNamedWithItsRow(String owner, String field) {
        for (Consumer<ObjectNode> damage :
                List.<Consumer<ObjectNode>>of(node -> node.remove(field), node -> node.putNull(field))) {
            assertUnreadable(owner, damage, field);
        }
    }

    @Test
    void aRenamedFieldIsNotTakenForAnAbsentOne() {
        assertUnreadable("/booked/basis", basis -> basis.set("exchangeRate", basis.remove("rate")), "exchangeRate");
    }

    @Test
    void aMessageThatLacksAFieldIsNotWorkedOn() {
        world.ports()
                .orders()
                .send(List.of(new Queue.Envelope("1", "1", "{\"kind\": \"erase\", \"shop\": \"acme.myshopify.com\"}")));
        world.process();

        assertThat(world.ports().orders().count()).isEqualTo(1);
        assertThat(world.logged("process.failed").get(0).toString()).contains("orderId");
    }

    private void assertUnreadable(String owner, Consumer<ObjectNode> damage, String field) {
        var order = shop.place(item("MUG", 1, "25.00")).pay();
        sync();
        Key key = new StoredRows(shop.domain()).order(order.id());
        Row row = world.ports().table().get(List.of(key)).get(key);
        JsonNode json = Json.MAPPER.readTree(row.json());
        damage.accept((ObjectNode) json.at(owner));
        Row damaged = new Row(row.key(), row.version(), row.format(), Json.write(json), null);

        world.ports().table().write(new Write.Put(damaged, new Condition.None()));

        assertThatThrownBy(() -> new Features(world.ports()).orders().find(shop.domain(), order.id()))
                .hasMessageContainingAll("acme.myshopify.com#orders", order.id(), field);
    }
}
