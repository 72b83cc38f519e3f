package dev.bookonce.contract.feed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The countries of the EU's VAT area. */
public final class MemberStates {
    public static final List<String> ALL =
            List.of("AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK".split(" ", -1));

    /** Northern Ireland is in the VAT area for goods, under this code. */
    public static final String NORTHERN_IRELAND = "XI";

    private MemberStates() {}

    public static boolean include(@Nullable String country) {
        return country != null && ALL.contains(country);
    }

    public static boolean includeForGoods(@Nullable String code) {
        return include(code) || NORTHERN_IRELAND.equals(code);
    }
}
