package dev.bookonce.cli.shops;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.contract.api.CheckReport;
import java.util.List;
import java.util.stream.Stream;

/** A connection's checks, each with its fix if it failed. */
final class CheckTable {
    private CheckTable() {}

    static void print(CheckReport report, Screen screen) {
        screen.table("CHECK, RESULT, FINDING", report.checks().stream().flatMap(CheckTable::rows));
    }

    private static Stream<List<String>> rows(CheckReport.Check check) {
        return check.ok()
                ? Stream.of(List.of(check.name(), "ok", check.finding()))
                : Stream.of(List.of(check.name(), "FAILED", check.finding()), List.of("", "", "Fix: " + check.fix()));
    }
}
