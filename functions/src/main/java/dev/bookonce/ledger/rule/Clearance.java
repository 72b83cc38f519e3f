package dev.bookonce.ledger.rule;

import java.util.List;

/** Whether some sales may go on a document, with the hold or the wait that keeps them off it. */
public record Clearance(Verdict verdict, Ruling ruling) {
    public static final Clearance BOOK = new Clearance(Verdict.BOOK, Ruling.NONE);
    public static final Clearance LEAVE_OUT = new Clearance(Verdict.LEAVE_OUT, Ruling.NONE);

    public enum Verdict {
        BOOK,
        /** The order waits, or is held. */
        NOT_YET,
        /** A person has dismissed the hold on the sales, or they are booked elsewhere. */
        LEAVE_OUT
    }

    public static Clearance notYet(Ruling why) {
        return new Clearance(Verdict.NOT_YET, why);
    }

    public static Clearance await(String reason) {
        return notYet(Ruling.await(reason));
    }

    public boolean isPending() {
        return verdict == Verdict.NOT_YET;
    }

    /** The ruling of a check on all the order's sales. While the check is pending, the ruling carries the doubt for later rules. */
    public Ruling raising(Ruling.Doubt doubt) {
        return isPending() ? ruling.withDoubts(List.of(doubt)) : ruling;
    }
}
