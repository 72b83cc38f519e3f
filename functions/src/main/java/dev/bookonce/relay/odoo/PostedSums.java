package dev.bookonce.relay.odoo;

import static dev.bookonce.relay.odoo.Fields.id;
import static dev.bookonce.relay.odoo.Fields.idIn;
import static dev.bookonce.relay.odoo.Fields.idsIn;
import static dev.bookonce.relay.odoo.Fields.textIn;
import static dev.bookonce.relay.odoo.Terms.where;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What an entry's records come to, on each account and in each box of the return. A key is "a" or "t" (tag), and Odoo's id. */
final class PostedSums {
    private static final String ACCOUNT = "a";
    private static final String TAG = "t";

    private PostedSums() {}

    /** The sums of each entry, by position. Its moves' lines must have been read whole. */
    static Map<Long, Map<String, BigDecimal>> of(MoveLines lines, List<Move> moves, Map<String, JsonNode> records) {
        Map<Long, Long> positions = moves.stream()
                .filter(move -> records.containsKey(move.origin()))
                .collect(toMap(
                        move -> id(requireNonNull(records.get(move.origin()))),
                        move -> move.entry().seq()));
        var sums = new HashMap<Long, Map<String, BigDecimal>>();
        for (JsonNode line : lines.of(positions.keySet())
                .filter(each -> each.path("balance").decimalValue().signum() != 0)
                .toList()) {
            Map<String, BigDecimal> ofEntry =
                    sums.computeIfAbsent(requireNonNull(positions.get(idIn(line, "move_id"))), any -> new TreeMap<>());
            BigDecimal balance = line.path("balance")
                    .decimalValue()
                    .setScale(6, RoundingMode.HALF_UP)
                    .stripTrailingZeros();
            ofEntry.merge(ACCOUNT + idIn(line, "account_id"), balance, BigDecimal::add);
            idsIn(line, "tax_tag_ids").forEach(tag -> ofEntry.merge(TAG + tag, balance, BigDecimal::add));
        }
        return sums;
    }

    /** The first sum that has changed, in words that follow the record's title. */
    static Optional<String> difference(OdooApi api, Map<String, BigDecimal> was, Map<String, BigDecimal> now) {
        return Stream.concat(was.keySet().stream(), now.keySet().stream())
                .filter(key ->
                        was.getOrDefault(key, BigDecimal.ZERO).compareTo(now.getOrDefault(key, BigDecimal.ZERO)) != 0)
                .findFirst()
                .map(key -> " has " + plain(now.get(key)) + " " + place(api, key) + ", and was posted with "
                        + plain(was.get(key)) + ".");
    }

    private static String place(OdooApi api, String key) {
        boolean account = key.startsWith(ACCOUNT);
        String model = account ? "account.account" : "account.account.tag";
        String name = api.stream(model, "display_name", where("id", "=", Long.valueOf(key.substring(1))))
                .map(record -> textIn(record, "display_name"))
                .findFirst()
                .orElse("that has been deleted");
        return (account ? "on the account " : "in the return's box ") + name;
    }

    private static String plain(@Nullable BigDecimal sum) {
        BigDecimal amount = requireNonNullElse(sum, BigDecimal.ZERO);
        return amount.setScale(Math.max(2, amount.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}
