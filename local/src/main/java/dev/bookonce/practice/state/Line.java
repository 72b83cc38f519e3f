package dev.bookonce.practice.state;

/**
 * Anything that an order charges for, shipping and fees included.
 *
 * @param sold the charge for every unit ever ordered
 * @param remaining the charge for the units not removed, refunded or returned
 */
public record Line(String id, Product product, Charge sold, Charge remaining, Counts counts) {
    /**
     * A line's units.
     *
     * @param returning those in a return that is not yet processed
     * @param onHand the change to the shelf: down on shipping, up on restocking
     */
    public record Counts(int ordered, int current, int unfulfilled, int returning, int onHand) {
        /** Units that the customer has and is not sending back. */
        public int kept() {
            return current - unfulfilled - returning;
        }

        public Counts addCurrent(int units) {
            return new Counts(ordered, current + units, unfulfilled, returning, onHand);
        }

        public Counts addUnfulfilled(int units) {
            return new Counts(ordered, current, unfulfilled + units, returning, onHand);
        }

        public Counts addReturning(int units) {
            return new Counts(ordered, current, unfulfilled, returning + units, onHand);
        }

        public Counts addOnHand(int units) {
            return new Counts(ordered, current, unfulfilled, returning, onHand + units);
        }

        public Counts ship(int units) {
            return addUnfulfilled(-units).addOnHand(-units);
        }
    }

    public static Line of(String id, Product product, int quantity, Charge charge) {
        return new Line(id, product, Charge.NOTHING, Charge.NOTHING, new Counts(0, 0, 0, 0, 0))
                .sellMore(quantity, charge);
    }

    public Line sellMore(int units, Charge charge) {
        var more = new Counts(
                counts.ordered + units,
                counts.current + units,
                counts.unfulfilled + (product.needsFulfilling() ? units : 0),
                counts.returning,
                counts.onHand);
        return new Line(id, product, sold.plus(charge), remaining.plus(charge), more);
    }

    public Line takeBack(int units, Charge charge) {
        return new Line(id, product, sold, remaining.minus(charge), counts.addCurrent(-units));
    }

    public Line with(Counts newCounts) {
        return new Line(id, product, sold, remaining, newCounts);
    }
}
