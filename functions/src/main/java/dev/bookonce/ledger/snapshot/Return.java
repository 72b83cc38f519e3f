package dev.bookonce.ledger.snapshot;

import java.util.List;

/** A return, with the units that it put back in stock. */
public record Return(String id, boolean open, List<Units> restocked) {}
