package dev.bookonce.cli.books;

import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The days that an export or a report covers, in the shop's own zone. */
@SuppressWarnings("NullAway.Init") // picocli sets the field
final class Period {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--month", paramLabel = "MONTH", description = "Such as 2026-01.")
    @Nullable
    YearMonth month;

    @Option(
            names = "--from",
            paramLabel = "DATE",
            description = "In place of --month: the first day, such as 2026-01-01.")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "DATE", description = "And the last day.")
    @Nullable
    LocalDate to;

    record Days(LocalDate from, LocalDate to) {}

    Days days() {
        if (month != null && from == null && to == null) {
            return new Days(month.atDay(1), month.atEndOfMonth());
        }
        if (month != null || from == null || to == null || to.isBefore(from)) {
            throw new ParameterException(
                    command.commandLine(), "Give either --month, or --from and a --to that is not before it");
        }
        return new Days(from, to);
    }
}
