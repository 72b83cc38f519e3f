package dev.bookonce.contract.settings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.bookonce.contract.json.Fields;
import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a shop calls the journal's accounts. */
public record AccountNames(@JsonValue NavigableMap<String, String> renamed) {
    public static final AccountNames NONE = new AccountNames(Collections.emptyNavigableMap());

    private static final int MOST = 200;
    private static final Pattern TAX = Pattern.compile(
            "liabilities:tax:(?:unknown|(?:US|CA):[A-Z]{2}|[A-Z]{2})(?::(?:flat|(?:0|[1-9]\\d*)(?:\\.\\d*[1-9])?))?");
    /** Only in the US and Canada are there rates below one per cent. */
    private static final Pattern FRACTION = Pattern.compile("liabilities:tax:(?!US|CA)\\w+:0\\.\\d+");
    /** What every export takes as it is: a spreadsheet sees no formula in it, and hledger no comment and no amount. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}](?: ?[^\\p{C}\\p{Z};]){0,79}");

    /** The longest key that matches wins, and its value stands for the whole name. */
    public String of(Account account) {
        return find(account).orElse(account.name());
    }

    /** Empty if it is not renamed. */
    public Optional<String> find(Account account) {
        return renamed.keySet().stream()
                .filter(key -> account.isWithin(new Account(key)))
                .max(Comparator.comparing(String::length))
                .map(renamed::get);
    }

    static boolean isOfOneTax(String key) {
        return key.equals(Account.CHANNEL_TAX.name())
                || (new Account(key).isWithin(Account.TAX) && problem(key).isEmpty() && key.matches(".*(\\d|flat)"));
    }

    static AccountNames read(Fields shop) {
        var renamed = new TreeMap<String, String>();
        shop.textsByKey("accounts").forEach((key, name) -> {
            problem(key).ifPresent(problem -> {
                throw shop.invalid("accounts." + key, problem);
            });
            if (!NAME.matcher(name.strip()).matches()) {
                throw shop.invalid(
                        "accounts." + key,
                        "must be an account's code or name of up to 80 characters that starts with a letter or a digit, with no semicolon and no two spaces running");
            }
            renamed.put(key, name.strip());
        });
        if (renamed.size() > MOST) {
            throw shop.invalid("accounts", "may rename at most " + MOST);
        }
        return new AccountNames(renamed);
    }

    private static Optional<String> problem(String key) {
        var account = new Account(key);
        if (Account.ALL.stream().anyMatch(known -> known.isWithin(account))) {
            return Optional.empty();
        }
        if (account.isWithin(Account.CLEARING)) {
            Account spelt =
                    Account.ofGateway(key.substring(Account.CLEARING.name().length()));
            return Optional.of("is no account. That gateway's is " + spelt).filter(problem -> !spelt.equals(account));
        }
        if (account.isWithin(Account.OTHER)) {
            Account spelt = Account.ofOther(key.substring(Account.OTHER.name().length()));
            return Optional.of("is no account. That type's is " + spelt).filter(problem -> !spelt.equals(account));
        }
        if (account.isWithin(Account.BANK)) {
            return Optional.of("is no account. A foreign bank's has its currency in capitals, such as assets:bank:EUR")
                    .filter(problem -> !key.matches("assets:bank:[A-Z]{3,4}"));
        }
        if (account.isWithin(Account.TAX)) {
            return Optional.of(
                            "is no account. A tax's has its place in capitals and its rate in per cent, such as liabilities:tax:DE:19 or liabilities:tax:US:TX:6.25")
                    .filter(problem ->
                            !TAX.matcher(key).matches() || FRACTION.matcher(key).matches());
        }
        return Optional.of("is no account. The accounts are: "
                + Account.ALL.stream().map(Account::name).collect(joining(", ")));
    }
}
