package dev.bookonce.shops;

import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.contract.settings.SettingsJson;
import dev.bookonce.support.Digest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The values that patches have replaced since a shop's settings were last saved whole, so that an outdated file cannot silently
 * restore them. Settings are named by JSON pointer, as in {@link SettingsJson#values}.
 *
 * @param digests one for each setting and its former value (or its absence), the latest first
 */
record ReplacedValues(List<String> digests) {
    static final ReplacedValues NONE = new ReplacedValues(List.of());

    private static final int MOST_REMEMBERED = 100;

    ReplacedValues after(Map<String, String> before, Map<String, String> now) {
        var all = new LinkedHashSet<String>();
        List<String> changed = Stream.concat(before.keySet().stream(), now.keySet().stream())
                .filter(pointer -> !Objects.equals(before.get(pointer), now.get(pointer)))
                .toList();
        changed.forEach(pointer -> all.add(digest(pointer, before)));
        all.addAll(digests);
        changed.forEach(pointer -> all.remove(digest(pointer, now)));
        return new ReplacedValues(all.stream().limit(MOST_REMEMBERED).toList());
    }

    /**
     * The keys that these settings would revert to a replaced value.
     *
     * @param stated pointers to the settings that the shop has now
     */
    List<String> broughtBackBy(GivenSettings given, List<String> stated) {
        Map<String, String> values = SettingsJson.values(given.settings());
        return Stream.concat(values.keySet().stream(), stated.stream())
                .distinct()
                .filter(pointer -> given.leftOut(pointer).isEmpty() && digests.contains(digest(pointer, values)))
                .map(pointer -> pointer.substring(1).replace('/', '.'))
                .toList();
    }

    private static String digest(String pointer, Map<String, String> values) {
        return Digest.of(pointer, values.getOrDefault(pointer, ""));
    }
}
