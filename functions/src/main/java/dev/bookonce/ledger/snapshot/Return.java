package dev.bookonce.ledger.snapshot;

import java.util.List;

/** A return, with the units that its dispositions put back on the cells. */
public record Return(String id, boolean open, List<Units> restocked) {}
