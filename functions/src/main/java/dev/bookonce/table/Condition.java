package dev.bookonce.table;

/** What must be true of a row for a write to it to go ahead. */
public sealed interface Condition {

    record None() implements Condition {}

    record Absent() implements Condition {}

    record AtVersion(long version) implements Condition {}
}
