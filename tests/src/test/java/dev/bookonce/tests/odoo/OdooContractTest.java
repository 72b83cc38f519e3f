package dev.bookonce.tests.odoo;

import dev.bookonce.platform.Http;
import dev.bookonce.tests.relay.ReceiverContract;
import java.util.List;
import org.junit.jupiter.api.Tag;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Tag("slow")
class OdooContractTest extends ReceiverContract {
    private final RealOdoo odoo = RealOdoo.generic();
    private final OdooBooks inOdoo = new OdooBooks(odoo);

    @Override
    protected ObjectNode addDestination(ObjectNode settings) {
        return odoo.addTo(settings);
    }

    @Override
    protected Http server() {
        return WithOdoo.HTTP;
    }

    @Override
    protected void assertHasOnce(List<JsonNode> entries) {
        inOdoo.assertHasOnce(entries);
    }
}
