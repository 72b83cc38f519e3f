package dev.bookonce.tests.simulator.oracle;

/** How far an order's totals have gone up in all, and how far down. Books that miss a state swing less than the shop, and never more. */
record Swings(Totals up, Totals down) {
    static final Swings NONE = new Swings(Totals.NOTHING, Totals.NOTHING);

    Swings after(Totals change) {
        return new Swings(up.plus(change.rises()), down.plus(change.negate().rises()));
    }

    Totals net() {
        return up.plus(down.negate());
    }
}
