package dev.bookonce.ledger.booked;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.ledger.money.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
public record Hold(HoldKey key, String reason, String nextStep, List<Choice> choices) implements HoldBuilder.With {

    /**
     * @param description what the choice means, and which documents it would issue
     * @param credit as in {@link Settlement}
     */
    public record Choice(
            HoldAction action, String description, @Nullable BigDecimal credit) {

        public static Choice book(String meaning) {
            return new Choice(HoldAction.BOOK, meaning, null);
        }

        public static Choice dismiss(String meaning) {
            return new Choice(HoldAction.DISMISS, meaning, null);
        }

        public Choice crediting(Money amount) {
            return new Choice(action, description, amount.amount());
        }

        public Choice saying(String more) {
            return new Choice(action, description + " " + more, credit);
        }
    }

    public Hold(HoldKey key, String reason, String nextStep, Choice... choices) {
        this(key, reason, nextStep, List.of(choices));
    }

    public Optional<Choice> choice(HoldAction action) {
        return choices.stream().filter(choice -> choice.action() == action).findFirst();
    }

    public Settlement settled(Choice choice, String why, String by, Instant at) {
        return new Settlement(key, choice.action(), choice.credit(), why, by, at, null);
    }
}
