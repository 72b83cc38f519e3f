package dev.bookonce.tests.aws;

import dev.bookonce.contract.json.Json;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A metric as CloudWatch tells one from another. */
record MetricName(String namespace, String name, String dimension, String value) {

    /** Those that the alarms and the dashboard read. */
    static List<MetricName> readBy(Template template) {
        Stream<MetricName> alarms = template.resources("AWS::CloudWatch::Alarm").stream()
                .flatMap(alarm -> template.properties(alarm).findParents("MetricName").stream())
                .map(metric -> of(
                        metric.get("Namespace"),
                        metric.get("MetricName"),
                        metric.at("/Dimensions/0/Name"),
                        metric.at("/Dimensions/0/Value")));
        Stream<MetricName> dashboard = Json.MAPPER
                .readTree(template.properties("Dashboard").get("DashboardBody").asString())
                .findValues("metrics")
                .stream()
                .flatMap(JsonNode::valueStream)
                .filter(row -> row.get(0).isString())
                .map(row -> of(row.get(0), row.get(1), row.get(2), row.get(3)));
        return Stream.concat(alarms, dashboard).distinct().toList();
    }

    /** Those that a log line embeds. */
    static Stream<MetricName> emittedBy(JsonNode line) {
        return line.at("/_aws/CloudWatchMetrics").valueStream().flatMap(directive -> {
            JsonNode dimension = directive.at("/Dimensions/0/0");
            return directive.findValues("Name").stream()
                    .filter(name -> line.get(name.asString()).isNumber())
                    .map(name -> of(directive.get("Namespace"), name, dimension, line.get(dimension.asString())));
        });
    }

    private static MetricName of(JsonNode namespace, JsonNode name, JsonNode dimension, JsonNode value) {
        return new MetricName(namespace.asString(), name.asString(), dimension.asString(), value.asString());
    }
}
