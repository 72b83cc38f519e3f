package dev.bookonce.storefront;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An order's fingerprint is one or more marks, with spaces between. A listing may know only some of them. */
public final class Fingerprints {
    private Fingerprints() {}

    public static String of(Collection<String> marks) {
        return String.join(" ", new TreeSet<>(marks));
    }

    /** Whether a read of the order had all that a listing knows of it. */
    public static boolean covers(@Nullable String read, String listed) {
        return read != null && (read.equals(listed) || Set.of(read.split(" ")).containsAll(List.of(listed.split(" "))));
    }
}
