package dev.bookonce.aws;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Line;
import dev.bookonce.runtime.Logs;
import dev.bookonce.runtime.Telemetry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;

/** The {@link Logs} in some of CloudWatch's log groups. */
public record CloudWatchLogs(CloudWatchLogsClient client, List<String> groups) implements Logs {
    /** A limit, so that a flood of forged requests cannot make reading one minute outlast the function's time-out. */
    private static final int MOST_LINES = 20_000;

    private static final String PATTERN = Telemetry.TALLIED.stream()
            .map(event -> "($.event = \"" + event + "\")")
            .collect(joining(" || ", "{ ", " }"));

    @Override
    public List<Line> between(Instant from, Instant before) {
        var lines = new ArrayList<Line>();
        for (String group : groups) {
            var pages = client.filterLogEventsPaginator(filter -> filter.logGroupName(group)
                    .filterPattern(PATTERN)
                    .startTime(from.toEpochMilli())
                    .endTime(before.toEpochMilli() - 1));
            pages.stream()
                    .flatMap(page -> page.events().stream())
                    .limit(MOST_LINES)
                    .forEach(event -> lines.add(
                            new Line(event.eventId(), Instant.ofEpochMilli(event.timestamp()), event.message())));
        }
        return lines;
    }
}
