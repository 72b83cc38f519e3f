package dev.bookonce.tests.simulator;

import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.List;

/**
 * A count of the transactions that had several orders.
 *
 * @param renumbered those refused because the numbers were taken
 * @param overtaken those refused because one of the orders had changed
 */
record SharedCommits(long written, long renumbered, long overtaken) {
    static final SharedCommits NONE = new SharedCommits(0, 0, 0);

    static boolean isOne(List<Write> transaction) {
        return transaction.stream().map(Write::key).filter(Guard::isOrder).count() > 1;
    }

    static SharedCommits of(Transacted result) {
        if (result instanceof Transacted.Refused refused) {
            return refused.failed().stream().anyMatch(Guard::isOrder)
                    ? new SharedCommits(0, 0, 1)
                    : new SharedCommits(0, 1, 0);
        }
        return result instanceof Transacted.Done ? new SharedCommits(1, 0, 0) : NONE;
    }

    SharedCommits plus(SharedCommits more) {
        return new SharedCommits(written + more.written, renumbered + more.renumbered, overtaken + more.overtaken);
    }
}
