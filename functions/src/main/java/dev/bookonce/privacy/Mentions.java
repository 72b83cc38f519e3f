package dev.bookonce.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.WebhookBody;
import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether a stored body mentions a customer, whatever the escaping or formatting. The body need not be JSON. */
final class Mentions {
    /** Matches JSON escapes (also in JSON nested in a string) and URL escapes. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\{1,8}u(\\p{XDigit}{4})|((?:%\\p{XDigit}{2}){1,256}+)|\\\\{1,8}/");

    private static final String BETWEEN_DIGITS = "[\\h()./-]{0,3}";

    /** A phone number is matched by its last digits, since the country code may be missing or a zero added. */
    private static final int PHONE_DIGITS = 8;

    private Mentions() {}

    static Predicate<String> of(List<String> ids, List<String> emails, List<String> phones) {
        var patterns = new ArrayList<String>();
        ids.forEach(id -> patterns.add("(?<!\\d)" + Pattern.quote(id) + "(?!\\d)"));
        emails.stream()
                .map(email -> folded(email.strip()))
                .filter(email -> !email.isEmpty())
                .forEach(email -> patterns.add(Pattern.quote(email)));
        phones.stream()
                .map(phone -> phone.replaceAll("\\D", ""))
                .filter(digits -> !digits.isEmpty())
                .forEach(digits -> patterns.add(phone(digits)));
        List<Pattern> traces = patterns.stream().map(Pattern::compile).toList();
        // A percent sign may be literal, so the body is also searched without unescaping.
        return body -> Stream.of(body, unescaped(body))
                .map(Mentions::folded)
                .anyMatch(text ->
                        traces.stream().anyMatch(trace -> trace.matcher(text).find()));
    }

    /** Such an id is also an amount, a part of a time and some line's id, so it counts only where it stands for an order. */
    static Predicate<String> ofOrderWithASmallId(String id) {
        String whole = Pattern.quote(id) + "(?!\\.?\\d)";
        Pattern named = Pattern.compile(
                "(\"(order_id|parent_id|arg)\\\\*\"\\s*:\\s*\\\\*\"?|/orders/|/order-pay/|(?<!&)#)" + whole);
        // A body that is cut short, or has a warning before it, cannot be parsed. An order's own id comes first in it.
        Pattern first = Pattern.compile("^[^{]*\\{\\s*\"id\"\\s*:\\s*\"?" + whole);
        return body -> named.matcher(unescaped(body)).find()
                || WebhookBody.skim(
                        body.getBytes(UTF_8),
                        Set.of("id"),
                        own -> Ids.parse(own.path("id")).equals(Optional.of(id)),
                        why -> first.matcher(body).find());
    }

    /** A buyer who will not give a number types a few digits, which any body would have. */
    static boolean isAWholePhoneNumber(String phone) {
        return phone.replaceAll("\\D", "").length() >= PHONE_DIGITS;
    }

    private static String phone(String digits) {
        return digits.substring(Math.max(0, digits.length() - PHONE_DIGITS))
                .chars()
                .mapToObj(Character::toString)
                .collect(joining(BETWEEN_DIGITS, "", "(?!\\d)"));
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape)));
    }

    private static String meaning(MatchResult escape) {
        if (escape.group(1) != null) {
            return Character.toString((char) HexFormat.fromHexDigits(escape.group(1)));
        }
        return escape.group(2) == null ? "/" : URLDecoder.decode(escape.group(2), UTF_8);
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
