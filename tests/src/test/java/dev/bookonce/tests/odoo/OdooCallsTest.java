package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.Features;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.relay.Relay;
import dev.bookonce.tests.world.GermanShop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** How many calls a live order takes, and that saving them costs nothing that is right. One relay serves each test, as in a warm container. */
class OdooCallsTest extends WithOdoo {
    private static final String DEFAULTS = "ir.default";

    private final CountedCalls calls = new CountedCalls(HTTP);
    private final List<Runnable> undo = new ArrayList<>();
    private Relay relay;

    @BeforeEach
    void startTheContainer() {
        relay = new Features(world.ports()).relay();
    }

    @AfterEach
    void leaveTheCompanyAsItWas() {
        undo.forEach(Runnable::run);
    }

    /** The calls of one turn. */
    private List<String> turn() {
        sync();
        route(calls);
        return calls.during(() -> relay.deliver(new WakeUp(shop.domain(), "erp")));
    }

    private PracticeOrder paid(String country, String rate, Item... items) {
        return shop.place(GermanShop.to(country, items)
                .taxed("VAT", rate)
                .checkout(checkout -> checkout.by(Customer.named(unique("Ada"))))
                .paid());
    }

    private PracticeOrder paidInGermany(String sku) {
        return paid("DE", "0.19", item(sku, 1, "10.00"));
    }

    /** In the order of booking. */
    private List<JsonNode> sales() {
        return inOdoo.linesOn("revenue");
    }

    private long account(String code) {
        return odoo.only("account.account", "[['code', '=', %s]]", code);
    }

    private long branch() {
        return odoo.only("res.company", "[['name', '=', 'Filiale']]");
    }

    private List<Long> companies() {
        return inOdoo.moves().stream()
                .map(move -> odoo.read("account.move", move.path("id").asLong(), "company_id")
                        .at("/company_id/0")
                        .asLong())
                .toList();
    }

    private long createForNow(String model, String values, Object... more) {
        long id = odoo.create(model, values, more);
        undo.add(() -> odoo.call(model, "write", "{'ids': [%s], 'vals': {'active': false}}", id));
        return id;
    }

    private Runnable giveNewUsers(long company) {
        long id = odoo.create(
                DEFAULTS,
                "{'field_id': %s, 'json_value': %s}",
                odoo.reference("base.field_res_users__company_ids"),
                "[" + company + "]");
        Runnable delete = () -> odoo.call(DEFAULTS, "unlink", "{'ids': [%s]}", id);
        undo.add(delete);
        return delete;
    }

    /** Gives the destination the key of a user who has only the rights that the check names. */
    private long useThePlainUser() {
        RealOdoo user = odoo.asThePlainUser();
        long id = user.user();
        odoo.write(
                "res.users",
                id,
                "{'company_ids': [[6, 0, %s]], 'company_id': 1, 'group_ids': [[6, 0, %s]]}",
                odoo.search("res.company", "id", "[['id', 'child_of', 1]]").stream()
                        .map(each -> each.path("id"))
                        .toList(),
                groupsThatTheCheckNames());
        change(settings -> destinationIn(settings).put("apiKey", user.key()));
        return id;
    }

    /** One of the products has an account of its own, one is kept in dozens, and there is too little of each. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPaidOrderOfAKnownCustomerAndProductsTakesTwelveCalls(boolean onSkr03) {
        if (onSkr03) {
            feedTheGermanCompany();
        } else {
            feed(RealOdoo.generic(), settings -> {});
        }
        useThePlainUser();
        Supplier<PracticeOrder> order = () -> paid(
                onSkr03 ? "DE" : "US",
                "0.19",
                item("MUG", 2, "12.50"),
                item("CAP", 2, "13.50"),
                item("TEE", 2, "14.50"),
                Item.shipping("4.90"));
        order.get().fulfil();
        turn();

        PracticeOrder later = order.get();
        assertThat(turn()).isNotEmpty().hasSizeLessThanOrEqualTo(12);
        later.fulfil();
        assertThat(turn()).hasSizeLessThanOrEqualTo(14);
        order.get().fulfil();
        assertThat(turn()).hasSizeLessThanOrEqualTo(22);

        assertOdooHasTheBooks();
    }

    @Test
    void soDoesOneToAFurtherEmailAddressOnAStandardChart() {
        feedTheGermanCompany();
        change(settings -> {
            GermanShop.nameTheSeller(settings);
            settings.put("chart", "skr03");
        });
        List<String> made = List.of();
        for (String name : List.of("first", "second", "second")) {
            shop.place(GermanShop.to("FR", item("MUG", 1, "10.00"))
                    .taxed("TVA", "0.2")
                    .checkout(checkout -> checkout.by(Customer.named(unique("Ada"))))
                    .contact(contact -> contact.withEmail(unique(name) + "@example.com"))
                    .paid());
            made = turn();
        }

        assertThat(made).isNotEmpty().hasSizeLessThanOrEqualTo(12);
        assertThat(Stream.of("INV-000001", "INV-000002", "INV-000003"))
                .map(number -> fields(
                        odoo.read(
                                "res.partner",
                                inOdoo.move(number).at("/partner_id/0").asLong(),
                                "email"),
                        "email"))
                .containsExactly(
                        unique("first") + "@example.com",
                        unique("second") + "@example.com",
                        unique("second") + "@example.com");
    }

    @Test
    void whatAPersonChangesBetweenTwoOrdersHoldsForTheSecond() {
        feedTheGermanCompany();
        String sku = unique("VASE");
        long category = odoo.create("product.category", "{'name': %s}", sku);
        LivedInCompany.product(odoo, sku, 5, ", 'categ_id': %s", category);
        paidInGermany(sku);
        turn();

        long tax = sales().get(0).at("/tax_ids/0").asLong();
        long copy = odoo.call("account.tax", "copy", "{'ids': [%s], 'default': {'name': %s}}", tax, sku)
                .path(0)
                .asLong();
        undo.add(() -> odoo.write("account.tax", copy, "{'active': false}"));
        undo.add(() -> odoo.write("res.company", 1, "{'account_sale_tax_id': %s, 'fiscalyear_lock_date': false}", tax));
        odoo.write("res.company", 1, "{'account_sale_tax_id': %s, 'fiscalyear_lock_date': '2026-11-15'}", copy);
        odoo.write(
                "product.category",
                category,
                "{'property_account_income_categ_id': %s}",
                account(LivedInCompany.OWN_INCOME));
        paidInGermany(sku);
        turn();

        assertThat(sales())
                .map(line -> fields(line, "account_code") + " " + line.at("/tax_ids/0"))
                .containsExactly("8400 " + tax, LivedInCompany.OWN_INCOME + " " + copy);
        assertThat(inOdoo.moves().subList(2, 4))
                .map(move -> fields(move, "date"))
                .containsOnly("2026-11-16");
    }

    @Test
    void aFiscalPositionThatIsArchivedOrABranchsIsNotUsed() {
        feedTheGermanCompany();
        paid("CH", "0", item("PEN", 1, "10.00"));
        turn();
        long tax = sales().get(0).at("/tax_ids/0").asLong();
        for (long company : List.of(1L, branch())) {
            createForNow(
                    "account.fiscal.position",
                    "{'name': %s, 'company_id': %s, 'active': %s, 'sequence': 0, 'auto_apply': true, 'note': 'Not this', 'tax_ids': [[4, %s]], 'account_ids': [[0, 0, {'account_src_id': %s, 'account_dest_id': %s}]]}",
                    unique("Elsewhere"),
                    company,
                    company != 1,
                    tax,
                    account("8400"),
                    account("8200"));
        }

        paid("CH", "0", item("PEN", 1, "10.00"));
        turn();

        assertThat(sales()).map(line -> fields(line, "account_code")).containsExactly("8120", "8120");
    }

    @Test
    void aProductThatIsKeptInBoxesOfDozensIsCountedInPiecesAndOneThatIsWeighedIsNot() {
        feedTheGermanCompany();
        long box = odoo.create(
                "uom.uom",
                "{'name': %s, 'relative_factor': 2, 'relative_uom_id': %s}",
                unique("Box"),
                odoo.reference("uom.product_uom_dozen"));
        long kilo = odoo.reference("uom.product_uom_kgm");
        odoo.create("product.product", "{'name': 'Eggs', 'default_code': %s, 'uom_id': %s}", unique("EGG"), box);
        odoo.create("product.product", "{'name': 'Clay', 'default_code': %s, 'uom_id': %s}", unique("CLAY"), kilo);

        paid("DE", "0.19", item(unique("EGG"), 2, "10.00"), item(unique("CLAY"), 2, "10.00"));
        turn();

        assertThat(sales())
                .map(line -> odoo.read("account.move.line", line.path("id").asLong(), "product_uom_id")
                        .at("/product_uom_id/0")
                        .asLong())
                .containsExactly(odoo.reference("uom.product_uom_unit"), kilo);
    }

    @Test
    void theUsersOwnCompanyIsBookedToWhicheverNewUsersGet() {
        feedTheGermanCompany();
        giveNewUsers(branch());

        for (int order = 0; order < 2; order++) {
            paidInGermany("PEN");
            turn();
        }

        assertThat(companies()).containsExactly(1L, 1L, 1L, 1L);
    }

    @Test
    void aUserWhoHasMovedNeverBooksToTheFormerCompany() {
        feedTheGermanCompany();
        long user = useThePlainUser();
        paidInGermany("PEN");
        turn();
        Runnable deleteTheDefault = giveNewUsers(1);
        odoo.write("res.users", user, "{'company_id': %s}", branch());

        paidInGermany("PEN");
        turn();

        assertThat(destination().path("reason").asString()).contains("is not booked", "has moved to another company");

        assertThat(companies()).containsExactly(1L, 1L);

        deleteTheDefault.run();
        undo.remove(deleteTheDefault);
        bookonce("destination", "resume", "erp").ok();
        turn();

        assertThat(companies()).containsExactly(1L, 1L, branch(), branch());
    }
}
