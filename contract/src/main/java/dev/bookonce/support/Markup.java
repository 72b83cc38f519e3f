package dev.bookonce.support;

import java.util.regex.Pattern;

/** Makes the start of a server's reply fit to stand in a sentence. */
public final class Markup {
    private static final Pattern WEB_PAGE = Pattern.compile("(?i)<(!doctype html|html|head|title|style|script)[\\s>]");
    private static final Pattern TITLE = Pattern.compile("(?i)<title[^>]*>([^<]*)");

    /** The last tag may have been cut short. */
    private static final Pattern TAG = Pattern.compile("<[A-Za-z/!?][^>]*(>|$)");

    private Markup() {}

    public static boolean isWebPage(String reply) {
        return isMarkup(reply) && WEB_PAGE.matcher(reply).find();
    }

    /** Returns a web page's title, or the text of other markup. Anything else stays as it is. */
    public static String asText(String reply) {
        if (!isMarkup(reply)) {
            return reply;
        }
        String text = isWebPage(reply)
                ? TITLE.matcher(reply)
                        .results()
                        .map(title -> title.group(1))
                        .findFirst()
                        .orElse("")
                : TAG.matcher(reply).replaceAll(" ");
        return text.replaceAll("\\s+", " ").strip();
    }

    private static boolean isMarkup(String reply) {
        return reply.replace("\uFEFF", "").stripLeading().startsWith("<");
    }
}
