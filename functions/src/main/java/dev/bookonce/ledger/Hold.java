package dev.bookonce.ledger;

import dev.bookonce.ledger.book.HoldKey;
import dev.bookonce.ledger.book.Settlement;
import dev.bookonce.ledger.book.Settlement.Action;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that only a person can decide.
 *
 * @param choices the ways in which it can be settled; none for a hold that can only clear
 */
public record Hold(HoldKey key, String reason, String nextStep, List<Choice> choices) {

    /**
     * @param description what it means, and which documents it would issue
     * @param credit as in {@link Settlement}
     */
    public record Choice(
            Action action, String description, @Nullable BigDecimal credit) {

        public static Choice book(String meaning) {
            return new Choice(Action.BOOK, meaning, null);
        }

        public static Choice dismiss(String meaning) {
            return new Choice(Action.DISMISS, meaning, null);
        }

        Choice crediting(BigDecimal amount) {
            return new Choice(action, description, amount);
        }

        Choice saying(String more) {
            return new Choice(action, description + " " + more, credit);
        }
    }

    public Hold(HoldKey key, String reason, String nextStep, Choice... choices) {
        this(key, reason, nextStep, List.of(choices));
    }

    public Optional<Choice> choice(Action action) {
        return choices.stream().filter(choice -> choice.action() == action).findFirst();
    }

    public Settlement settled(Choice choice, String why, String by, Instant at) {
        return new Settlement(key, choice.action(), choice.credit(), why, by, at);
    }
}
