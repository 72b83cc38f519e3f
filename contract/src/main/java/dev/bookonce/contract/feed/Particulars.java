package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a document says of the sale, apart from its buyer and its money. All are null on a document of format 1.
 *
 * @param suppliedOn the day that its goods left or, if they had not, that it was paid in advance
 * @param prepaid how much of an invoice had been paid by its date
 * @param credited how much more of a reissued invoice its credit notes had covered; null for none
 * @param paidBy the means of the order's largest payment up to the document's date; null if there was none, and in format 2
 * @param shopNumber that of the shop's own invoice or credit slip for the same sales; null if it has numbered none
 */
@RecordBuilder
public record Particulars(
        @Nullable Seller seller,
        @Nullable Supply supply,
        @Nullable String customerId,
        @Nullable String companyId,
        @Nullable String channel,
        @Nullable String paymentTerms,
        @Nullable LocalDate dueDate,
        @Nullable LocalDate suppliedOn,
        @Nullable BigDecimal prepaid,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal credited,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable PaidBy paidBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String shopNumber)
        implements ParticularsBuilder.With {}
