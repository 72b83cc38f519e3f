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
        /** It is down, busy or silent, and may have done it. That passes. */
        UNAVAILABLE,
        /** It will take no entry until a person mends the key. */
        SHUT_OUT,
        /** It will not take one of these entries. */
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
        this.reply = reply == null
                ? null
                : new Http.Reply(
                        reply.status(),
                        reply.headers(),
                        reply.body()
                                .codePoints()
                                .limit(WORDS_KEPT)
                                .mapToObj(Character::toString)
                                .collect(joining()));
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

    /** Whether the ERP's own words have a match. */
    public boolean says(Pattern words) {
        return reply != null && words.matcher(reply.body()).find();
    }

    /** For a person who is waiting. It must not be logged. */
    public String inWords() {
        return Words.joined(" It said: ", reason(), reply == null ? null : Markup.asText(reply.body()));
    }
}
