package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.StatedLine;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of an observed order. It keeps the names that it was first seen with.
 *
 * @param id the shop's, with a count after it if the shop has used that for another article before
 * @param digest of the shop's line when its sales were last brought up to it; null if the order does not have it now
 * @param shipped how many units have left, without regard to those that refunds brought back
 * @param restocked how far the shop's count of restocked units has been followed
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ObservedLine(
        String id,
        String shopsId,
        LineKind kind,
        String title,
        @Nullable String sku,
        List<String> article,
        boolean needsShipping,
        @Nullable String digest,
        int shipped,
        int restocked)
        implements ObservedLineBuilder.With {

    /** A deleted product or variant only shortens a line's article. Another one in its place makes a new line. */
    public boolean is(StatedLine line) {
        int known = Math.min(article.size(), line.article().size());
        return shopsId.equals(line.id())
                && article.subList(0, known).equals(line.article().subList(0, known));
    }
}
