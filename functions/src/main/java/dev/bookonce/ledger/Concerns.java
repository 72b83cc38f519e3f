package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Settlement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects the reasons that the rules find to wait or to hold, and lets a person's settlement overrule a hold. */
final class Concerns {
    private final List<Settlement> settlements;
    private final List<String> waits = new ArrayList<>();
    private final List<Hold> holds = new ArrayList<>();

    Concerns(List<Settlement> settlements) {
        this.settlements = settlements;
    }

    Verdict await(String reason) {
        waits.add(reason);
        return Verdict.NOT_YET;
    }

    /** Raises the hold, unless a person has settled it. */
    Verdict hold(Hold hold) {
        for (Settlement settlement : settlements) {
            if (settlement.hold().equals(hold.key())) {
                return settlement.action() == Settlement.Action.BOOK ? Verdict.BOOK : Verdict.LEAVE_OUT;
            }
        }
        holds.add(hold);
        return Verdict.NOT_YET;
    }

    Optional<Standing> standing() {
        if (!holds.isEmpty()) {
            return Optional.of(Standing.held(List.copyOf(holds)));
        }
        return waits.stream().findFirst().map(Standing::waiting);
    }
}
