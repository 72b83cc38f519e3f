package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of testing a shop's connection. */
public record CheckReport(boolean ok, List<Check> checks) {

    public record Check(
            String name,
            boolean ok,
            String finding,
            @Nullable String fix) {
        public static Check passed(String name, String finding) {
            return new Check(name, true, finding, null);
        }

        public static Check failed(String name, String finding, String fix) {
            return new Check(name, false, finding, fix);
        }
    }
}
