package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.accounting.ubl.Ubl;
import dev.bookonce.api.Response;
import dev.bookonce.contract.api.EInvoiceFile;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.orders.edits.DocumentsInTheirPeriod;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Documents as e-invoices: one, or those of a period. */
final class EInvoiceRoutes {
    private static final int CANNOT_BE_ONE = 422;

    /** In characters. With JSON's escapes, and the document that passes it, a page stays within Lambda's limit for a reply. */
    private static final int FULL_PAGE = 1024 * 1024;

    private EInvoiceRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET", SHOP + "/documents/{number}/ubl", EInvoiceRoutes::one);
        routes.get(SHOP + "/e-invoices", EInvoiceRoutes::ofAPeriod);
    }

    private static Response one(Call call) {
        String number = call.path("number");
        Function<Document, String> ubl = writer(call);
        String orderId = call.feeds()
                .of(call.listedDomain())
                .orderOfDocument(number)
                .orElseThrow(() -> Refusal.notFound("document " + number));
        return Response.xml(
                ubl.apply(documents(call, List.of(orderId), List.of()).find(orderId, number)));
    }

    private static Page<EInvoiceFile> ofAPeriod(Call call) {
        Function<Document, String> ubl = writer(call);
        Page<FeedEntry> page =
                call.feedQueries().dated(call.listedDomain(), call.days(), call.afterSeq(), call.limit());
        List<FeedEntry> issued = page.items().stream()
                .filter(entry -> entry.type().issuesDocument())
                .toList();
        var documents =
                documents(call, issued.stream().map(FeedEntry::order).distinct().toList(), page.items());
        var files = new ArrayList<EInvoiceFile>();
        long size = 0;
        for (FeedEntry entry : issued) {
            if (size > FULL_PAGE) {
                return new Page<>(files, Long.toString(entry.seq() - 1));
            }
            EInvoiceFile file = file(entry.title(), () -> ubl.apply(documents.find(entry.order(), entry.title())));
            size += Words.text(file.xml()).length();
            files.add(file);
        }
        return new Page<>(files, page.next());
    }

    private static EInvoiceFile file(String number, Supplier<String> xml) {
        try {
            return new EInvoiceFile(number, xml.get(), null);
        } catch (Refusal refusal) {
            if (refusal.status() != CANNOT_BE_ONE) {
                throw refusal;
            }
            return new EInvoiceFile(number, null, refusal.getMessage());
        }
    }

    private static Function<Document, String> writer(Call call) {
        UblProfile profile = call.choice("profile", UblProfile.values()).orElse(UblProfile.EN_16931);
        Seller today = call.settings().map(ShopSettings::seller).orElse(Seller.UNSTATED);
        return document -> Ubl.of(document, profile, today);
    }

    private static DocumentsInTheirPeriod documents(Call call, List<String> orderIds, List<FeedEntry> atHand) {
        String shop = call.listedDomain();
        return new DocumentsInTheirPeriod(call.features().orders(), call.feeds().of(shop), shop, orderIds, atHand);
    }
}
