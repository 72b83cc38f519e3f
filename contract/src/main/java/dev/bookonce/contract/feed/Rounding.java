package dev.bookonce.contract.feed;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Rows that are converted one by one can miss their document's own figures by a cent. */
public final class Rounding {
    private Rounding() {}

    /**
     * The same rows, made to add up in the shop's currency as they do in the customer's.
     *
     * @param preferred the difference goes to the largest of these rows
     */
    public static List<TaxTotal> absorbed(
            List<TaxTotal> rows,
            BigDecimal net,
            BigDecimal shopTotal,
            BigDecimal shopTax,
            Predicate<TaxTotal> preferred) {
        Comparator<TaxTotal> fitness = Comparator.comparing(preferred::test);
        BigDecimal taxOver = shopTax.subtract(TaxTotal.sum(rows, TaxTotal::amountInShopCurrency));
        // Where taxes stack, their bases are not meant to add up to the net.
        BigDecimal netOver = TaxTotal.sum(rows, TaxTotal::net).compareTo(net) == 0
                ? shopTotal.subtract(shopTax).subtract(TaxTotal.sum(rows, TaxTotal::netInShopCurrency))
                : BigDecimal.ZERO;
        Optional<String> takesTax = rows.stream()
                .filter(TaxTotal::isTax)
                .max(fitness.thenComparing(row -> row.amount().abs()))
                .map(TaxTotal::key);
        Optional<String> takesNet =
                rows.stream().max(fitness.thenComparing(row -> row.net().abs())).map(TaxTotal::key);
        return rows.stream()
                .map(row -> row.worth(
                        row.netInShopCurrency()
                                .add(takesNet.equals(Optional.of(row.key())) ? netOver : BigDecimal.ZERO),
                        row.amountInShopCurrency()
                                .add(takesTax.equals(Optional.of(row.key())) ? taxOver : BigDecimal.ZERO)))
                .toList();
    }
}
