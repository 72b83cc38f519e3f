package dev.bookonce.tests.world;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Customer;
import java.time.ZoneId;
import tools.jackson.databind.node.ObjectNode;

/** Makes a practice shop a German one. */
public final class GermanShop {
    public static final Customer FRENCH_FIRM =
            Customer.named("Atelier Exemple SARL").withTaxId("FR40303265045").reverseCharged();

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

    /** Billed and shipped to that country. */
    public static Basket to(String country, Item... items) {
        return Basket.basket(items)
                .contact(contact -> contact.withBilling(Address.in(country)).withShipping(Address.in(country)));
    }
}
