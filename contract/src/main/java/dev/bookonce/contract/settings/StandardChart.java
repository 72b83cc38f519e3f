package dev.bookonce.contract.settings;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.MemberStates;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** A standard chart of accounts, with a number for every account that the journal has. */
public enum StandardChart {
    @JsonProperty("skr03")
    SKR03(1),
    @JsonProperty("skr04")
    SKR04(2);

    /** After each key come its numbers in SKR03 and SKR04, as Odoo's l10n_de has them. EU stands for each of the other member states. */
    private static final String ACCOUNTS = """
            assets:receivable           1410 1210
            assets:clearing             1792 3630
            assets:bank                 1210 1820
            assets:reserve              1525 1350
            assets:transfers            1220 1830
            liabilities:tax             1754 3854
            liabilities:tax:unknown     1770 3800
            liabilities:tax:DE          1770 3800
            liabilities:tax:DE:19       1776 3806
            liabilities:tax:DE:7        1771 3801
            liabilities:tax:EU          1767 3817
            liabilities:tax:MC          1767 3817
            liabilities:tax:XI          1767 3817
            liabilities:channel-tax     1590 1370
            liabilities:gift-cards      1796 3786
            liabilities:store-credit    1700 3500
            liabilities:tips            1590 1370
            liabilities:duties          1590 1370
            liabilities:loans           1705 3560
            revenue                     8200 4200
            expenses:payment-fees       4970 6855
            expenses:chargebacks        2400 6930
            expenses:promotions         4600 6600
            expenses:exchange           2150 6880
            expenses:rounding           4900 6300
            expenses:other              4900 6300
            """;

    private static final String REVENUE = """
            domestic            8200 4200
            domestic:19         8400 4400
            domestic:7          8300 4300
            oss                 8320 4320
            foreign             8338 4338
            foreign:EU          8339 4339
            channel             8338 4338
            intra_eu            8125 4125
            reverse_charge      8338 4338
            reverse_charge:EU   8336 4336
            export              8120 4120
            exempt              8110 4110
            zero_rated          8200 4200
            out_of_scope        8200 4200
            untaxed             8200 4200
            """;

    @SuppressWarnings("ImmutableEnumChecker") // Neither map can be changed.
    private final Map<String, String> accounts;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, String> revenueAccounts;

    StandardChart(int column) {
        accounts = numbersIn(ACCOUNTS, column);
        revenueAccounts = numbersIn(REVENUE, column);
    }

    public Map<String, String> accounts() {
        return accounts;
    }

    public Map<String, String> revenueAccounts() {
        return revenueAccounts;
    }

    public SortedSet<String> numbers() {
        var numbers = new TreeSet<>(accounts.values());
        numbers.addAll(revenueAccounts.values());
        return numbers;
    }

    private static Map<String, String> numbersIn(String table, int column) {
        var numbers = new HashMap<String, String>();
        table.lines()
                .map(line -> line.split(" +", -1))
                .forEach(row -> MemberStates.ALL.stream()
                        .filter(state -> !state.equals("DE"))
                        .forEach(state -> numbers.put(row[0].replace("EU", state), row[column])));
        return Map.copyOf(numbers);
    }
}
