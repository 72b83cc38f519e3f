package dev.bookonce.tests.world;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.state.Product;
import java.time.ZoneId;
import tools.jackson.databind.node.ObjectNode;

/** Makes a practice shop a German one. */
public final class GermanShop {
    public static final Customer FRENCH_FIRM =
            Customer.named("Atelier Exemple SARL").withTaxId("FR40303265045").reverseCharged();

    public static final Customer DUTCH_FIRM =
            Customer.named("Voorbeeld B.V.").withTaxId("NL123456782B01").reverseCharged();

    private GermanShop() {}

    public static void move(PracticeShop shop) {
        shop.currency("EUR")
                .timeZone(ZoneId.of("Europe/Berlin"))
                .address(new Address(
                        "Beispiel Keramik GmbH", null, "Musterstraße 12", null, "Berlin", null, "10115", "DE", null));
    }

    public static void nameTheSeller(ObjectNode settings) {
        settings.putObject("seller")
                .put("taxId", "DE136695976")
                .put("footer", "Beispielbank, IBAN DE00 0000 0000 0000 0000 00\nAmtsgericht Berlin, HRB 00000");
    }

    public static Basket to(Address address, Item... items) {
        return Basket.basket(items)
                .contact(contact -> contact.withBilling(address).withShipping(address));
    }

    /** A line that needs no shipping. */
    public static Item service(String price) {
        return Item.item("COURSE", 1, price).with(Product.Trait.NO_SHIPPING);
    }

    /** Billed and shipped to that country. */
    public static Basket to(String country, Item... items) {
        return to(Address.in(country), items);
    }
}
