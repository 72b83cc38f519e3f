package dev.bookonce.client;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.DeadLetterCount;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.support.Sleeper;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.stream.Stream;

/** A client of one stack's {@code /v1} API. */
public final class ApiClient {
    public static final int LOCAL_PORT = 8788;

    private final URI url;
    private final Resource root;
    private final String options;

    /** @param options the command-line options that select this stack */
    public ApiClient(Endpoint endpoint, String options, Sleeper sleeper) {
        this.options = options;
        url = endpoint.url();
        root = new Resource(new Transport(endpoint, sleeper), "/v1", "");
    }

    public static ApiClient local(URI url) {
        return new ApiClient(
                Endpoint.unsigned(url), url.getPort() == LOCAL_PORT ? "" : "--api-port " + url.getPort(), Sleeper.REAL);
    }

    /** Returns a command line that the user can paste to run against this stack. */
    public String command(String words) {
        return Words.joined(" ", "bookonce", words, options);
    }

    public URI url() {
        return url;
    }

    public Resource at(String... segments) {
        return root.at(segments);
    }

    /** Lists all shops, including removed ones, since their books remain. */
    public Stream<ShopStatus> shops() {
        return at("shops").items(ShopStatus.class);
    }

    public ShopClient shop(String typed) {
        String domain = ShopDomain.typed(
                typed,
                () -> shops().filter(shop -> shop.url() != null)
                        .collect(toMap(ShopStatus::domain, shop -> requireNonNull(shop.url()))));
        return new ShopClient(this, domain);
    }

    public DeadLetterCount deadLetters() {
        return at("dead-letters").get(DeadLetterCount.class);
    }
}
