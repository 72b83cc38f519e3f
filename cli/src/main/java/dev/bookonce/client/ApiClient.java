package dev.bookonce.client;

import dev.bookonce.contract.api.DeadLetterCount;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.support.Sleeper;
import java.net.URI;
import java.util.stream.Stream;

/** One stack's {@code /v1}. */
public final class ApiClient {
    private final URI url;
    private final Resource root;

    public ApiClient(Endpoint endpoint, Sleeper sleeper) {
        url = endpoint.url();
        root = new Resource(new Transport(endpoint, sleeper), "/v1", "");
    }

    public static ApiClient local(URI url) {
        return new ApiClient(Endpoint.unsigned(url), Sleeper.REAL);
    }

    public URI url() {
        return url;
    }

    public Resource at(String... segments) {
        return root.at(segments);
    }

    /** Removed ones too, since their books remain. */
    public Stream<ShopStatus> shops() {
        return at("shops").items(ShopStatus.class);
    }

    public ShopClient shop(String typed) {
        String domain = ShopDomain.typed(typed);
        return new ShopClient(domain, at("shops", domain));
    }

    public DeadLetterCount deadLetters() {
        return at("dead-letters").get(DeadLetterCount.class);
    }
}
