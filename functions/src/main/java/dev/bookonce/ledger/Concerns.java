package dev.bookonce.ledger;

import dev.bookonce.ledger.book.HoldKey;
import dev.bookonce.ledger.book.Settlement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the reasons that the rules find to wait or to hold, and lets a person's settlement overrule a hold. */
final class Concerns {
    /** Keeps the order's row small. The others show as these are settled. */
    private static final int MOST_HOLDS = 25;

    private final List<Settlement> settlements;
    private final List<String> waits = new ArrayList<>();
    private final Map<HoldKey, Hold> holds = new LinkedHashMap<>();

    Concerns(List<Settlement> settlements) {
        this.settlements = settlements;
    }

    Verdict await(String reason) {
        waits.add(reason);
        return Verdict.NOT_YET;
    }

    /** Raises the hold, unless a person has settled it. */
    Verdict hold(Hold hold) {
        Verdict verdict = verdictOn(hold.key());
        if (verdict == Verdict.NOT_YET && holds.size() < MOST_HOLDS) {
            holds.putIfAbsent(hold.key(), hold);
        }
        return verdict;
    }

    /** A settlement that credits an amount removes its hold's cause, so it has no say on a hold that comes again. */
    Verdict verdictOn(HoldKey key) {
        return settlements.stream()
                .filter(settlement -> settlement.hold().hasTheCauseOf(key) && settlement.credit() == null)
                .findFirst()
                .map(settlement -> settlement.action() == Settlement.Action.BOOK ? Verdict.BOOK : Verdict.LEAVE_OUT)
                .orElse(Verdict.NOT_YET);
    }

    Optional<Standing> standing() {
        if (!holds.isEmpty()) {
            return Optional.of(Standing.held(List.copyOf(holds.values())));
        }
        return waits.stream().findFirst().map(Standing::waiting);
    }
}
