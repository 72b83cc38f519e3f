package dev.bookonce.tests.platforms;

import dev.bookonce.runtime.Http;
import java.util.function.UnaryOperator;

/** Carries BookOnce's calls to one shop, and lets a test spoil some of them. */
final class FragileLink implements Http {
    /** The end of a function in the middle of a call. No catch in the function stops it. */
    static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Http shop;
    private UnaryOperator<Http.Result> meddling = UnaryOperator.identity();
    private int calls;

    FragileLink(Http shop) {
        this.shop = shop;
    }

    /** How many calls were made since the link was last mended or spoilt. */
    int calls() {
        return calls;
    }

    /** Changes the shop's reply to one call alone. The next call is number 1. */
    void spoilCall(int number, UnaryOperator<Http.Result> change) {
        spoilEveryCall(reply -> calls == number ? change.apply(reply) : reply);
    }

    void spoilEveryCall(UnaryOperator<Http.Result> change) {
        calls = 0;
        meddling = change;
    }

    void mend() {
        spoilEveryCall(UnaryOperator.identity());
    }

    @Override
    public synchronized Http.Result send(Http.Request request) {
        calls++;
        return meddling.apply(shop.send(request));
    }
}
