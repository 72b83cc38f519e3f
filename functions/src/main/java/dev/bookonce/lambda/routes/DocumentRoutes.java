package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.DocumentLine;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.feed.DocumentLists;
import dev.bookonce.lambda.Features;
import dev.bookonce.orders.edits.DocumentEdit;
import dev.bookonce.orders.edits.OrderDocuments;
import java.util.List;
import java.util.Optional;

/** Lists, shows and edits documents. */
final class DocumentRoutes {

    private static final String DOCUMENT = SHOP + "/documents/{number}";
    private static final int PER_PAGE = 100;

    private DocumentRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(SHOP + "/documents", DocumentRoutes::list);
        routes.post(DOCUMENT + "/rehearsal", DocumentRoutes::rehearse);
        routes.get(DOCUMENT, call -> documents(call).find(call.listedDomain(), call.path("number")));

        routes.add("PATCH", DOCUMENT, DocumentRoutes::edit);
    }

    private static Page<DocumentLine> list(Call call) {
        String shop = call.listedDomain();
        var lists = new DocumentLists(call.feeds(), shop);
        Optional<DocumentKind> kind = call.choice("kind", DocumentKind.values());
        int limit = call.limitUpTo(PER_PAGE);
        if (call.query("from").isPresent() || call.query("to").isPresent()) {
            return lists.dated(call.openDays(), kind.orElse(null), call.afterSeq(), limit);
        }
        List<DocumentKind> kinds = kind.map(List::of).orElse(List.of(DocumentKind.values()));
        return new Page<>(lists.latest(kinds, each -> call.shops().seriesOf(shop, each), limit), null);
    }

    private static Response rehearse(Call call) {
        return Response.ok(documents(call).rehearse(call.shop(), call.path("number"), DocumentEdit.read(call.json())));
    }

    private static Response edit(Call call) {
        var edit = DocumentEdit.read(call.json());
        DocumentView standing = documents(call).edit(call.shop(), call.path("number"), edit, call.caller());
        return Response.ok(standing).withPersonalDataOf(call.domain(), standing.orderId());
    }

    private static OrderDocuments documents(Call call) {
        Features features = call.features();
        return new OrderDocuments(features.orders(), features.orderWriter(), features.feeds(), call.clock());
    }
}
