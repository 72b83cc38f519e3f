package dev.bookonce.jobs;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.jobs.JobRows.JobRun;
import dev.bookonce.queue.Job;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** How far a shop's jobs have come. */
public record JobProgress(Table table, Clock clock) {

    /** Does the work and returns true, unless this job has been done already or a later job has begun. */
    public boolean once(Job job, Runnable work) {
        Read<JobRun> read = JobRows.run(job.shop()).read(table);
        boolean done = read.value()
                .filter(last -> last.scheduledAt().isAfter(job.scheduledAt())
                        || (last.scheduledAt().equals(job.scheduledAt()) && last.finishedAt() != null))
                .isPresent();
        Optional<Read<JobRun>> claim = done ? Optional.empty() : read.save(table, new JobRun(job.scheduledAt(), null));
        claim.ifPresent(claimed -> {
            work.run();
            claimed.save(table, new JobRun(job.scheduledAt(), clock.instant()));
        });
        return claim.isPresent();
    }

    public Optional<Instant> lastSweep(String shop) {
        return JobRows.sweep(shop).value(table).map(SweepState::finishedAt);
    }

    /** Whether every change up to that moment has had time to be booked. That is not so after an outage, or during a back-fill. */
    public boolean hasSweptPast(String shop, Instant moment) {
        return JobRows.sweep(shop)
                        .value(table)
                        .map(SweepState::finishedBefore)
                        .filter(moment::isBefore)
                        .isPresent()
                && !isBackfilling(shop);
    }

    /** When the last whole sweep began, unless the cut-over has been moved back since and a back-fill has yet to follow. */
    public Optional<Instant> sweptAt(String shop, Instant bookFrom) {
        return JobRows.sweep(shop)
                .value(table)
                .filter(sweep -> !bookFrom.isBefore(sweep.bookFrom()))
                .map(SweepState::lookedAt);
    }

    /** When the last back-fill ended or, if that is not known, began. */
    public Instant lastBackfill(String shop) {
        return JobRows.backfill(shop)
                .value(table)
                .map(last -> requireNonNullElse(last.endedAt(), last.startedAt()))
                .orElse(Instant.EPOCH);
    }

    public boolean isBackfilling(String shop) {
        return JobRows.backfill(shop)
                .value(table)
                .filter(BackfillState::isBooking)
                .isPresent();
    }

    public boolean hasIndexed(String shop) {
        return JobRows.indexing(shop)
                .value(table)
                .filter(JobRows.Indexing::finished)
                .isPresent();
    }
}
