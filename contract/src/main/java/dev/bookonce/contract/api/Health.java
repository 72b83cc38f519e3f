package dev.bookonce.contract.api;

/** That the API answers, and can read its table. */
public record Health(String status) {}
