package dev.bookonce.practice.state;

import java.time.ZoneId;

/** The shop's name and settings, which can change while it runs. */
public final class ShopDetails {

    private final String domain;
    private volatile ZoneId zone = ZoneId.of("America/New_York");
    private volatile String currency = "USD";
    private volatile Address address =
            new Address("Practice Shop", null, "2 Example Avenue", null, "Springfield", "Oregon", "97477", "US", "OR");

    public ShopDetails(String domain) {
        this.domain = domain;
    }

    public String domain() {
        return domain;
    }

    public ZoneId zone() {
        return zone;
    }

    public String currency() {
        return currency;
    }

    public void moveTo(ZoneId newZone) {
        zone = newZone;
    }

    public void tradeIn(String newCurrency) {
        currency = newCurrency;
    }

    /** The shop's address. Its name field holds the shop's name. */
    public Address address() {
        return address;
    }

    public void moveTo(Address newAddress) {
        address = newAddress;
    }
}
