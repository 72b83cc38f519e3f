package dev.bookonce.tests.odoo;

import dev.bookonce.platform.ApacheHttp;
import dev.bookonce.platform.Http;
import dev.bookonce.tests.relay.Delivering;
import java.time.Duration;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import tools.jackson.databind.node.ObjectNode;

/** A shop that feeds a real Odoo. */
@Tag("slow")
abstract class WithOdoo extends Delivering {
    /** Patient, since Odoo shares the machine with the other tests. */
    static final Http HTTP = new ApacheHttp(Duration.ofMinutes(2));

    static final String ALL_TIME = "from=2000-01-01&to=2027-12-31";

    RealOdoo odoo;
    OdooBooks inOdoo;

    void feed(RealOdoo server, Consumer<ObjectNode> settings) {
        odoo = server;
        inOdoo = new OdooBooks(odoo);
        change(settings);
        route(HTTP);
    }

    /** @param settings is given the shop's, with the destination in them */
    void change(Consumer<ObjectNode> settings) {
        configure(shops -> {
            odoo.addTo(shops);
            settings.accept(shops);
        });
    }

    static ObjectNode destinationIn(ObjectNode settings) {
        return settings.withObject("/destinations/0");
    }

    void book() {
        sync();
        deliverAll();
    }

    void assertOdooHasTheBooks() {
        inOdoo.assertHasOnce(books.feed());
        inOdoo.assertAgreesWith(books.feed(), report(ALL_TIME));
    }
}
