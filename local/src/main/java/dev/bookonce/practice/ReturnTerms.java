package dev.bookonce.practice;

import dev.bookonce.practice.state.Product;

/** What is settled when a return is processed: {@code refund(terms -> terms.fee("4.00").exchangeFor(item))}. */
public final class ReturnTerms {
    private final Refunding refunding;

    ReturnTerms(Refunding refunding) {
        this.refunding = refunding;
    }

    /** A restocking or return shipping fee, which is a {@code FEE} sale. */
    public ReturnTerms fee(String amount) {
        return exchangeFor(Item.one(Product.Kind.FEE, "Return fee", amount));
    }

    public ReturnTerms exchangeFor(Item item) {
        refunding.sales().sell(item);
        return this;
    }

    /** As {@link Refunding#paying}. */
    public ReturnTerms paying(String amount) {
        refunding.paying(amount);
        return this;
    }

    /** As {@link Refunding#pending}. */
    public ReturnTerms pending() {
        refunding.pending();
        return this;
    }
}
