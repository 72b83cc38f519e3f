package dev.bookonce.lambda.routes;
import dev.bookonce.platform.Refusal;
import dev.bookonce.api.Response;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.queue.Job;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.audit.ReportRow;
import dev.bookonce.audit.AuditState;
import dev.bookonce.sweep.BackfillState;
import dev.bookonce.shops.Connection;
import dev.bookonce.contract.api.Page;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts back-fills and audits, and reports on them. The shop's job does the work. */
final class JobRoutes {
    private static final int AUDITS_PER_PAGE = 10;
    private static final Instant BEFORE_SHOPIFY = Instant.parse("2000-01-01T00:00:00Z");

    record BackfillView(
            Instant from,
            boolean dryRun,
            Instant startedAt,
            BackfillState.State state,
            int passes,
            @Nullable Long expected,
            BackfillState.Counts counts,
            @Nullable String problem) {}

    /** @param underWay the report so far of an audit that has not finished */
    record Audits(
            List<ReportRow> items,
            @Nullable String next,
            @Nullable ReportRow underWay) {}

    private JobRoutes() {}

    static Response backfill(Call call) {
        return Response.ok(
                view(call.rows().backfill().value(call.table()).orElseThrow(() -> Refusal.notFound("back-fill yet"))));
    }

    /** A real back-fill moves the cut-over back to its start. Asked for again while it runs, it goes on. */
    static Response startBackfill(Call call) {
        Fields body = call.body("from", "dryRun");
        Shop shop = call.shop();
        Instant from = from(body, shop, call);
        BackfillState wanted = body.flag("dryRun").orElse(false)
                ? BackfillState.counting(from, call.now())
                : BackfillState.booking(from, call.now());
        // The cut-over goes first: should the rest fail, the next sweep finds it moved and starts the back-fill.
        if (!wanted.dryRun() && from.isBefore(shop.bookFrom())) {
            Layout.SHOPS
                    .cell(shop.domain())
                    .update(
                            call.table(),
                            registration -> registration.orElseThrow().backfilling(from));
        }
        BackfillState state = shop.rows()
                .backfill()
                .update(
                        call.table(),
                        last -> last.filter(running -> goesOn(running, wanted)).orElse(wanted));
        runNow(call);
        return Response.accepted(view(state));
    }

    /** Newest first. */
    static Response audits(Call call) {
        Layout rows = call.rows();
        ReportRow underWay = rows.audit()
                .value(call.table())
                .map(AuditState::underWay)
                .map(AuditState.UnderWay::report)
                .orElse(null);
        Page<ReportRow> page =
                rows.audits().pageBackwards(call.table(), call.after(), call.limit(AUDITS_PER_PAGE, AUDITS_PER_PAGE));
        return Response.ok(new Audits(page.items(), page.next(), underWay));
    }

    /** With {@code dismiss}, the last report's faults are not carried into this one. That report keeps them. */
    static Response startAudit(Call call) {
        boolean dismiss = call.body("dismiss").flag("dismiss").orElse(false);
        Layout rows = call.shop().rows();
        AuditState state = rows.audit().update(call.table(), stored -> {
            AuditState before = stored.orElse(AuditState.NEVER);
            if (dismiss && before.underWay() != null) {
                throw Refusal.conflict("An audit is under way. Read its report, and then dismiss that.");
            }
            return before.started(dismiss ? Optional.empty() : rows.audits().newest(call.table()), call.now());
        });
        runNow(call);
        return Response.accepted(requireNonNull(state.underWay()).report());
    }

    /** So that a person need not wait for the schedule. */
    static void runNow(Call call) {
        call.ports().jobs().send(new Job(call.domain(), call.now()).envelope());
    }

    private static boolean goesOn(BackfillState last, BackfillState wanted) {
        boolean same = last.from().equals(wanted.from()) && last.dryRun() == wanted.dryRun();
        boolean covered = !wanted.dryRun() && !wanted.from().isAfter(last.from());
        if (last.isBooking() && !covered) {
            throw Refusal.conflict("A back-fill from " + last.from() + " is under way. Wait for it to end.");
        }
        return last.state() == BackfillState.State.RUNNING && same;
    }

    /** A bare date is midnight in the shop's zone, which is known once the shop has been reached. */
    private static Instant from(Fields body, Shop shop, Call call) {
        String text = body.requiredText("from").strip();
        Instant from;
        try {
            from = text.length() > "2026-01-31".length()
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(zone(shop, call)).toInstant();
        } catch (DateTimeParseException e) {
            throw body.invalid("from", "must be a date such as 2026-01-31, or a time with its offset");
        }
        if (from.isAfter(call.now()) || from.isBefore(BEFORE_SHOPIFY)) {
            throw body.invalid("from", "must lie between the year 2000 and now");
        }
        return from;
    }

    private static ZoneId zone(Shop shop, Call call) {
        return shop.rows()
                .connection()
                .value(call.table())
                .filter(connection -> connection.state() == Connection.State.CONNECTED)
                .map(Connection::zone)
                .orElseThrow(
                        () -> Refusal.conflict(
                                "The shop has not been reached, so its time zone is not known. Check it, or give a time with its offset."));
    }

    private static BackfillView view(BackfillState state) {
        return new BackfillView(
                state.from(),
                state.dryRun(),
                state.startedAt(),
                state.state(),
                state.passes(),
                state.expected(),
                state.counts(),
                state.problem());
    }
}
