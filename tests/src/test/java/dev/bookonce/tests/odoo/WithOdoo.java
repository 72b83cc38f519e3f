package dev.bookonce.tests.odoo;

import dev.bookonce.runtime.ApacheHttp;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.relay.Delivering;
import dev.bookonce.tests.world.GermanShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    Accountant accountant;

    void feed(RealOdoo server, Consumer<ObjectNode> settings) {
        odoo = server;
        inOdoo = new OdooBooks(odoo);
        accountant = new Accountant(odoo);
        change(settings);
        route(HTTP);
    }

    /** With the four lines of settings, and no more. */
    void feedTheGermanCompany() {
        GermanShop.move(shop);
        feed(RealOdoo.german(), GermanShop::nameTheSeller);
    }

    /** A name that no other test has used in this Odoo. */
    String unique(String name) {
        return name + "-" + shop.domain().substring(5, 13);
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

    /** Odoo's own clock says when a record was changed, so the audit's must not be ahead of it. */
    void beMinutesAgo(int minutes) {
        world.ports()
                .clock()
                .advanceTo(Instant.now().minus(Duration.ofMinutes(minutes)).toString());
    }

    List<Long> groupsThatTheCheckNames() {
        return Stream.of(
                        "base.group_user",
                        "account.group_account_manager",
                        "product.group_product_manager",
                        "base.group_partner_manager",
                        "stock.group_stock_user")
                .map(odoo::reference)
                .toList();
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
