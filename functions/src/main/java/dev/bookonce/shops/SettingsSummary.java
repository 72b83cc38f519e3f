package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.SettingsJson;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of a shop's settings outside their secret, and so also once the shop has been removed.
 *
 * @param stated see {@link SettingsJson#stated}
 * @param seller the same for all shops with one tax id; null with none
 */
@RecordBuilder
record SettingsSummary(
        List<String> stated, @Nullable String seller, Erasure erasure, SecretHistory secrets, ReplacedValues replaced)
        implements SettingsSummaryBuilder.With {
    static SettingsSummary of(Shop shop, SecretHistory secrets, ReplacedValues replaced) {
        return new SettingsSummary(
                stated(shop.settings()), sellerOf(shop.settings()), shop.erasure(), secrets, replaced);
    }

    /** A tax id is the same in any case, and however it is spaced or punctuated. */
    static @Nullable String sellerOf(ShopSettings settings) {
        String plain = Words.text(settings.seller().taxId())
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toUpperCase(Locale.ROOT);
        return plain.isEmpty() ? null : Digest.of("seller", plain);
    }

    /** The series are left to {@link Registration#history}, which older shops have too. */
    private static List<String> stated(ShopSettings settings) {
        return SettingsJson.stated(settings).stream()
                .filter(pointer -> Stream.of(DocumentKind.values())
                        .noneMatch(kind -> pointer.startsWith("/" + Series.keyOf(kind))))
                .toList();
    }
}
