package dev.bookonce.ledger.entry;

import java.time.LocalDate;
import java.util.List;

/** One thing for the ERP to book. */
public sealed interface Entry {

    /** The business keys that tell this entry from every other of its order. */
    String key();

    record DocumentIssued(String key, Document document) implements Entry {}

    record DocumentUpdated(String key, Document document) implements Entry {}

    record StockMoved(String key, LocalDate date, List<StockMove> moves) implements Entry {}

    record PaymentRecorded(String key, Payment payment) implements Entry {}
}
