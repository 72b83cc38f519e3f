package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.accounting.ubl.Ubl;
import dev.bookonce.api.Response;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.feed.DocumentLists;
import dev.bookonce.lambda.Features;
import dev.bookonce.orders.edits.DocumentEdit;
import dev.bookonce.orders.edits.OrderDocuments;
import java.util.List;
import java.util.Optional;

/** Lists, shows and edits documents. */
final class DocumentRoutes {

    private static final int PER_PAGE = 100;

    private DocumentRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/documents", DocumentRoutes::list)
                .add("POST " + SHOP + "/documents/{number}/rehearsal", DocumentRoutes::rehearse)
                .add("GET " + SHOP + "/documents/{number}", DocumentRoutes::get)
                .add("GET " + SHOP + "/documents/{number}/ubl", DocumentRoutes::ubl)
                .add("PATCH " + SHOP + "/documents/{number}", DocumentRoutes::edit);
    }

    private static Response list(Call call) {
        String shop = call.listedDomain();
        var lists = new DocumentLists(call.features().feeds(), shop);
        Optional<DocumentKind> kind = call.choice("kind", DocumentKind.values());
        int limit = call.limit(PER_PAGE, PER_PAGE);
        return Response.ok(
                call.query("from").or(() -> call.query("to")).isPresent()
                        ? lists.dated(call.openDays(), kind.orElse(null), call.number("after", 0), limit)
                        : new Page<>(
                                lists.latest(
                                        kind.map(List::of).orElse(List.of(DocumentKind.values())),
                                        each -> call.features().shops().seriesOf(shop, each),
                                        limit),
                                null));
    }

    private static Response rehearse(Call call) {
        return Response.ok(documents(call).rehearse(call.shop(), call.path("number"), DocumentEdit.read(call.json())));
    }

    private static Response get(Call call) {
        return Response.ok(find(call));
    }

    private static Response ubl(Call call) {
        UblProfile profile = call.choice("profile", UblProfile.values()).orElse(UblProfile.EN_16931);
        Document document = documents(call).asInItsPeriod(call.listedDomain(), call.path("number"));
        Seller today = call.features()
                .shops()
                .current(call.domain())
                .map(shop -> shop.settings().seller())
                .orElse(Seller.UNSTATED);
        return Response.xml(Ubl.of(document, profile, today));
    }

    private static DocumentView find(Call call) {
        return documents(call).find(call.listedDomain(), call.path("number"));
    }

    private static Response edit(Call call) {
        var edit = DocumentEdit.read(call.json());
        DocumentView standing = documents(call)
                .edit(call.shop(), call.path("number"), edit, call.request().caller());
        return Response.ok(standing).withPersonalDataOf(call.domain(), standing.orderId());
    }

    private static OrderDocuments documents(Call call) {
        Features features = call.features();
        return new OrderDocuments(
                features.orders(),
                features.orderWriter(),
                features.feeds(),
                call.ports().clock());
    }
}
