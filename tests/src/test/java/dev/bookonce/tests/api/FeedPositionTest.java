package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.StoredRows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** A reader at the feed's head is told to wait, and one beyond it is told that something is wrong. */
class FeedPositionTest extends InAWorld {
    @ParameterizedTest
    @ValueSource(strings = {"/feed?after=", "/entries?from=2026-01-01&to=2026-01-31&after="})
    void aReaderThatIsAheadOfARestoredTableIsGivenTheHead(String route) {
        bookThreeEntries();
        world.storage().backUp();
        bookThreeEntries();
        books.get(route + 6);
        world.storage().restore();

        for (int position : new int[] {4, 6}) {
            ApiReply reply = books.call("GET", route + position, "");

            assertThat(reply.status()).isEqualTo(409);
            assertThat(Json.MAPPER.readTree(reply.body()).path("head").asInt()).isEqualTo(3);
        }
        assertThat(books.call("GET", route + 3, "").status()).isEqualTo(200);
    }

    @Test
    void anEmptyFeedHasAHeadOfZero() {
        assertThat(books.get("/feed?after=0").path("entries")).isEmpty();
        assertThat(books.call("GET", "/feed?after=1", "").body()).contains("\"head\":0");
    }

    @Test
    void aReaderThatSawACommitsEntriesBeforeItsCountersIsAtTheHead() {
        Cell<ObjectNode> counters = new StoredRows(shop.domain()).counters();
        bookThreeEntries();
        ObjectNode before = counters.value(world.ports().table()).orElseThrow();
        bookThreeEntries();
        world.ports().table().write(counters.set(before));

        assertThat(books.get("/feed?after=3").path("entries")).hasSize(3);
        assertThat(books.get("/feed?after=6").path("entries")).isEmpty();
    }

    @Test
    void aReaderThatSawACommitsCountersBeforeItsEntriesIsAtTheHead() {
        bookThreeEntries();
        world.ports()
                .table()
                .write(new StoredRows(shop.domain()).feed().cell(CellList.id(3)).delete());

        assertThat(books.get("/feed?after=3").path("entries")).isEmpty();
    }

    private void bookThreeEntries() {
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
    }
}
