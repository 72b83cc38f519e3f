package dev.bookonce.relay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.bookonce.runtime.Http;
import dev.bookonce.support.Markup;
import dev.bookonce.support.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An ERP did not do what it was asked. The message is our own, and holds nothing personal. */
public final class ErpTrouble extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int WORDS_KEPT = 500;

    public enum Kind {
        /** The ERP is down, busy or silent for now, and may have done the work. */
        UNAVAILABLE,
        /** The ERP takes no entry until a person mends the API key. */
        SHUT_OUT,
        /** The ERP refuses one of the entries. */
        REFUSED
    }

    private final Kind kind;
    private final transient Http.@Nullable Reply reply;

    public ErpTrouble(Kind kind, String message) {
        this(kind, message, null);
    }

    /** @param reply with the ERP's own words as its body, which may be personal */
    public ErpTrouble(Kind kind, String message, Http.@Nullable Reply reply) {
        super(message, null, false, false);
        this.kind = kind;
        this.reply = reply == null ? null : new Http.Reply(reply.status(), reply.headers(), shortened(reply.body()));
    }

    public static ErpTrouble refused(String why) {
        return new ErpTrouble(Kind.REFUSED, why);
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    public Http.@Nullable Reply reply() {
        return reply;
    }

    public Duration askedToWait(Instant now) {
        return Optional.ofNullable(reply).flatMap(its -> its.askedToWait(now)).orElse(Duration.ZERO);
    }

    /** Whether the ERP's own message matches the pattern. */
    public boolean says(Pattern words) {
        return reply != null && words.matcher(reply.body()).find();
    }

    /** The reason and the ERP's own message, to show to a person. It may hold personal data, so it must not be logged. */
    public String inWords() {
        return Words.joined(" It said: ", reason(), reply == null ? null : Markup.asText(reply.body()));
    }

    private static String shortened(String words) {
        return words.codePoints()
                .limit(WORDS_KEPT)
                .mapToObj(Character::toString)
                .collect(joining());
    }
}
