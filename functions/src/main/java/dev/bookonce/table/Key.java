package dev.bookonce.table;

/** A row's place in the table. */
public record Key(String partition, String sort) {}
