package dev.bookonce.tests.mangling;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.InAWorld;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OddTokenTest extends InAWorld {
    @Test
    void aTokenThatNoHeaderCanHoldIsNeverSent() {
        configure(settings ->
                settings.put("clientId", "id").put("clientSecret", "secret").remove("accessToken"));
        world.ports().http().serve(shop.domain(), request -> {
            assertThat(request.url().getPath()).endsWith("access_token");
            return new Http.Reply(200, Map.of(), Json.write(Map.of("access_token", "a\r\nb", "expires_in", 3600)));
        });
        var order = shop.place(item("MUG", 1, "25.00"));

        sync();

        assertThat(books.order(order).path("reason").asString()).contains("no usable access_token");
    }
}
