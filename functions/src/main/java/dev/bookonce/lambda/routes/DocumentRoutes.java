package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.accounting.ubl.Ubl;
import dev.bookonce.api.Response;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.orders.DocumentEdit;
import dev.bookonce.orders.OrderDocuments;

/** Shows and edits a document. */
final class DocumentRoutes {

    private DocumentRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/documents/{number}", DocumentRoutes::get)
                .add("GET " + SHOP + "/documents/{number}/ubl", DocumentRoutes::ubl)
                .add("PATCH " + SHOP + "/documents/{number}", DocumentRoutes::edit);
    }

    private static Response get(Call call) {
        return Response.ok(find(call));
    }

    private static Response ubl(Call call) {
        return Response.xml(Ubl.of(
                new OrderDocuments(call.features().orders()).asInItsPeriod(call.listedDomain(), call.path("number"))));
    }

    private static DocumentView find(Call call) {
        return new OrderDocuments(call.features().orders()).find(call.listedDomain(), call.path("number"));
    }

    private static Response edit(Call call) {
        var edit = DocumentEdit.read(call.json());
        DocumentView standing = new OrderDocuments(call.features().orders())
                .edit(call.shop(), call.path("number"), edit, call.request().caller());
        return Response.ok(standing).withPersonalDataOf(call.domain(), standing.orderId());
    }
}
