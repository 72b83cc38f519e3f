package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.Features;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.month.InAMonth;
import java.time.Duration;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A shop whose destination, named erp, is a server on loopback. The shop's name is new, so the server can be used again. */
public abstract class Delivering extends InAMonth {
    /** A crash of the relay, which no catch in it stops. */
    public static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

    @Override
    protected String domain() {
        return "shop-" + UUID.randomUUID().toString().substring(0, 8) + ".myshopify.com";
    }

    protected final void route(Http http) {
        world.ports().http().serve("127.0.0.1", http);
    }

    protected final JsonNode destination() {
        return books.get("/destinations").at("/items/1");
    }

    /** Runs the relay, again and again, until it has sent all or has stopped. */
    protected final void deliver() {
        for (int turns = 0;
                destination().path("behind").asInt() > 0
                        && !destination().path("state").asString().equals("stopped");
                turns++) {
            assertThat(turns).as("%s", destination()).isLessThan(400);
            world.pass(Duration.ofMinutes(11));
            try {
                new Features(world.ports()).relay().deliver(new WakeUp(shop.domain(), "erp"));
            } catch (Killed killed) {
                // The next turn takes it up, once the lease has lapsed.
            }
        }
    }

    protected final void deliverAll() {
        deliver();
        assertThat(destination().path("state").asString())
                .as("%s", destination())
                .isEqualTo("current");
    }
}
