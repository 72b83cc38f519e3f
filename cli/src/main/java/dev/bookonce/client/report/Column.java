package dev.bookonce.client.report;

/** A table's column: its heading, what it holds and where it is shown. */
public record Column(String heading, Content content, Shown shown) {
    public enum Content {
        /** Short values, such as dates, which stay on one line. */
        TEXT,
        /** The column that says what a row is about. It takes the spare width, and may wrap. */
        DESCRIPTION,
        /** Text too long to stand beside other columns on a phone. */
        SENTENCE,
        NUMBER
    }

    public enum Shown {
        EVERYWHERE,
        NOT_ON_A_PHONE,
        ONLY_IN_THE_COMMAND,
        ONLY_IN_THE_CONSOLE
    }
}
