package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Http;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OdooLimitsTest extends WithOdoo {
    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    @Test
    void anOdooThatTakesOneCallASecondGetsAWholeOrderAndIsSeldomAskedTooSoon() {
        var last = new AtomicReference<>(Instant.MIN);
        var tooSoon = new AtomicInteger();
        var turns = new AtomicInteger();
        route(request -> {
            Instant now = world.ports().clock().instant();
            if (last.get().plusSeconds(60).isBefore(now)) {
                turns.incrementAndGet();
            }
            if (last.getAndSet(now).plusSeconds(1).isAfter(now)) {
                tooSoon.incrementAndGet();
                return new Http.Reply(429, Map.of(), "");
            }
            return HTTP.send(request);
        });
        shop.place(item(unique("JUG"), 2, "10.00").taxed(unique("Tax"), "0.1"))
                .pay()
                .fulfil();
        book();

        inOdoo.assertHasOnce(books.feed());
        assertThat(tooSoon.get()).isEqualTo(turns.get()).isLessThan(3);
    }

    @Test
    void aKeyIsWarnedOfTwoWeeksBeforeItExpiresAndSendingGoesOn() {
        RealOdoo user = odoo.asThePlainUser();
        Instant expiry = LocalDateTime.parse(user.search("res.users.apikeys", "expiration_date", "[]")
                        .get(0)
                        .path("expiration_date")
                        .asString()
                        .replace(' ', 'T'))
                .toInstant(ZoneOffset.UTC);
        odoo.write("res.users", user.user(), "{'group_ids': [[6, 0, %s]]}", groupsThatTheCheckNames());
        change(settings -> destinationIn(settings).put("apiKey", user.key()));
        world.ports().clock().advanceTo(expiry.minus(Duration.ofDays(15)).toString());
        assertThat(audit()).isEmpty();
        bookonce("destination", "check", "erp").ok();

        world.pass(Duration.ofDays(2));
        assertThat(audit())
                .singleElement()
                .asString()
                .startsWith("destination_at_risk Destination erp: An API key of its user expires at");
        assertThat(bookonce("status").exits(3)).contains("audit");
        assertThat(bookonce("destination", "check", "erp").exits(3)).contains("Make a new one");
        sell("10.00");
        deliverAll();
    }
}
