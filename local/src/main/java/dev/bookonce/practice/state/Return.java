package dev.bookonce.practice.state;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Shipped goods on their way back. Its sales enter the ledger when it is processed. */
public record Return(String id, Status status, Stage stage, List<Units> lines, List<Disposition> dispositions) {
    public enum Status {
        OPEN,
        CLOSED,
        CANCELED
    }

    public enum Stage {
        AWAITED,
        PROCESSED
    }

    public enum Fate {
        RESTOCKED,
        NOT_RESTOCKED
    }

    public record Disposition(Units units, Fate fate, String locationId, Instant at) {}

    public Return with(Status newStatus) {
        return new Return(id, newStatus, stage, lines, dispositions);
    }

    public Return processed() {
        return new Return(id, status, Stage.PROCESSED, lines, dispositions);
    }

    public Return plus(List<Disposition> more) {
        return new Return(
                id,
                status,
                stage,
                lines,
                Stream.concat(dispositions.stream(), more.stream()).toList());
    }

    public List<Disposition> dispositionsOf(int line) {
        return dispositions.stream().filter(each -> each.units().line() == line).toList();
    }
}
