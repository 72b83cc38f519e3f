package dev.bookonce.relay.odoo;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.relay.ErpTrouble;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a check has found so far. */
final class Checks {
    private final List<Check> all = new ArrayList<>();
    private final List<String> causes = new ArrayList<>();
    private @Nullable ErpTrouble first;

    void passed(String name, String finding) {
        all.add(Check.passed(name, finding));
    }

    void failed(String name, String finding, String fix) {
        failed(name, ErpTrouble.refused(finding), fix);
    }

    void failed(String name, ErpTrouble trouble, String fix) {
        all.add(Check.failed(name, trouble.inWords(), fix));
        causes.add(trouble.reason() + " " + fix);
        first = first == null || trouble.kind() == ErpTrouble.Kind.UNAVAILABLE ? trouble : first;
    }

    /** Records a pass with the finding, or a failure with Odoo's refusal. An identical result is recorded only once. */
    void attempt(String name, String fix, Supplier<String> finding) {
        try {
            Check check = Check.passed(name, finding.get());
            if (!all.contains(check)) {
                all.add(check);
            }
        } catch (ErpTrouble trouble) {
            if (trouble.kind() != ErpTrouble.Kind.REFUSED) {
                throw trouble;
            }
            if (!all.contains(Check.failed(name, trouble.inWords(), fix))) {
                failed(name, trouble, fix);
            }
        }
    }

    boolean haveAllPassed() {
        return first == null;
    }

    CheckReport report() {
        return new CheckReport(haveAllPassed(), all);
    }

    /** Throws if a check failed. An Odoo that could not be reached is reported as unavailable, so that the relay tries again. */
    void requirePassed() {
        if (first != null) {
            throw first.kind() == ErpTrouble.Kind.UNAVAILABLE
                    ? first
                    : new ErpTrouble(first.kind(), String.join(" ", causes), first.reply());
        }
    }
}
