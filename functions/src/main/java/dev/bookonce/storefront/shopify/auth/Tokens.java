package dev.bookonce.storefront.shopify.auth;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a shop's access token comes from. */
public sealed interface Tokens {

    String current();

    /** Replaces a token that Shopify has refused, and says whether there is another to try. */
    boolean renew(String refused);

    /** An old custom app's token, which never expires. */
    final class Fixed implements Tokens {
        private final String token;

        public Fixed(String token) {
            this.token = token;
        }

        @Override
        public String current() {
            return token;
        }

        @Override
        public boolean renew(String refused) {
            return false;
        }
    }

    /** A token that is replaced shortly before it expires. */
    final class Expiring implements Tokens {
        private final Function<Optional<String>, Grant> source;
        private final Clock clock;
        private @Nullable Grant grant;

        /** @param source gives a fresh grant, other than the token that it is told was refused */
        public Expiring(Function<Optional<String>, Grant> source, Clock clock) {
            this.source = source;
            this.clock = clock;
        }

        @Override
        public synchronized String current() {
            if (grant == null || !grant.isFresh(clock.instant())) {
                grant = source.apply(Optional.empty());
            }
            return grant.accessToken();
        }

        @Override
        public synchronized boolean renew(String refused) {
            if (grant == null || grant.accessToken().equals(refused)) {
                grant = source.apply(Optional.of(refused));
            }
            return true;
        }
    }
}
