package dev.bookonce.practice.prestashop.webservice;

import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses a table's rows by a request's filters, order and limit. */
record Selection(Database database, Schema schema, Map<String, String> query) {
    private static final Pattern FILTER = Pattern.compile("filter\\[(\\w+)]");
    private static final Pattern CONDITION = Pattern.compile("([<>=]*)\\[(.*)]");
    private static final Pattern SORT = Pattern.compile("(\\w+)_(ASC|DESC)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final String BY_ID = "[id_ASC]";

    private record Filter(String column, String operator, String operand) {
        boolean namesValues() {
            return operator.isEmpty() && !operand.contains(",");
        }

        String[] values() {
            return operand.split("\\|", -1);
        }

        /** An operator that the shop does not know, such as {@code >=}, lets every row pass. */
        Predicate<StoredRow> test() {
            if (namesValues()) {
                Set<String> wanted = Set.copyOf(List.of(values()));
                return row -> wanted.contains(row.get(column));
            }
            String[] ends = operand.split(",", 2);
            Comparator<String> order = orderOf(ends[0]);
            Arrays.sort(ends, order);
            return switch (operator) {
                case "" ->
                    row -> order.compare(row.get(column), ends[0]) >= 0 && order.compare(row.get(column), ends[1]) <= 0;
                case ">" -> row -> order.compare(row.get(column), operand) > 0;
                case "<" -> row -> order.compare(row.get(column), operand) < 0;
                default -> row -> true;
            };
        }
    }

    List<StoredRow> rows() {
        List<Filter> filters = query.entrySet().stream()
                .flatMap(each ->
                        FILTER.matcher(each.getKey()).results().map(name -> filter(name.group(1), each.getValue())))
                .toList();
        Predicate<StoredRow> passes = filters.stream().map(Filter::test).reduce(row -> true, Predicate::and);
        long[] limit = Stream.of(query.getOrDefault("limit", "999999999").split(",", 2))
                .mapToLong(text -> Math.max(0, number(text).longValue()))
                .toArray();
        return sorted(candidates(filters).stream().filter(passes))
                .skip(limit.length == 2 ? limit[0] : 0)
                .limit(limit[limit.length - 1])
                .toList();
    }

    private Collection<StoredRow> candidates(List<Filter> filters) {
        return filters.stream()
                .filter(Filter::namesValues)
                .findFirst()
                .<Collection<StoredRow>>map(filter -> database.where(schema, filter.column(), filter.values()))
                .orElseGet(() -> database.after(
                        schema,
                        filters.stream()
                                .filter(filter -> filter.column().equals("id")
                                        && filter.operator().equals(">"))
                                .map(Filter::operand)
                                .findFirst()
                                .orElse("0")));
    }

    /** Without {@code sort} the shop promises no order. Here the newest come first, so that nothing gets by on luck. */
    private Stream<StoredRow> sorted(Stream<StoredRow> byId) {
        String sort = query.getOrDefault("sort", "[id_DESC]");
        return sort.equals(BY_ID)
                ? byId
                : byId.sorted(SORT.matcher(sort)
                        .results()
                        .map(key -> byColumn(known(key.group(1)), key.group(2)))
                        .reduce(Comparator::thenComparing)
                        .orElseThrow(() -> new WebserviceError(
                                400, 37, "The sort value has to be formed as this example: field_ASC")));
    }

    private Comparator<StoredRow> byColumn(String column, String direction) {
        Comparator<StoredRow> ascending = Comparator.comparing(
                row -> row.get(column), orderOf(schema.blank().get(column)));
        return direction.equals("ASC") ? ascending : ascending.reversed();
    }

    private Filter filter(String column, String condition) {
        Matcher parts = CONDITION.matcher(condition);
        return parts.matches()
                ? new Filter(known(column), parts.group(1), parts.group(2))
                : new Filter(known(column), "", condition);
    }

    private String known(String column) {
        if (!schema.columns().contains(column) || (column.startsWith("date_") && !"1".equals(query.get("date")))) {
            throw new WebserviceError(500, 32, "This filter does not exist.");
        }
        return column;
    }

    private static Comparator<String> orderOf(String example) {
        return NUMBER.matcher(example).matches() ? Comparator.comparing(Selection::number) : Comparator.naturalOrder();
    }

    /** As in PHP and MySQL, a text that is no number counts as 0. */
    private static BigDecimal number(String text) {
        return NUMBER.matcher(text).matches() ? new BigDecimal(text) : BigDecimal.ZERO;
    }
}
