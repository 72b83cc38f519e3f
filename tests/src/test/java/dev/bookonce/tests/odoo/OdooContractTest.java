package dev.bookonce.tests.odoo;

import dev.bookonce.runtime.Http;
import dev.bookonce.tests.relay.ReceiverContract;
import dev.bookonce.tests.world.GermanShop;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Tag("slow")
@ParameterizedClass
@ValueSource(booleans = {false, true})
class OdooContractTest extends ReceiverContract {
    private final boolean onSkr03;
    private final RealOdoo odoo;
    private final OdooBooks inOdoo;
    private final Accountant accountant;

    OdooContractTest(boolean onSkr03) {
        this.onSkr03 = onSkr03;
        odoo = onSkr03 ? RealOdoo.german() : RealOdoo.generic();
        inOdoo = new OdooBooks(odoo);
        accountant = new Accountant(odoo);
    }

    @BeforeEach
    void moveToTheCompany() {
        if (onSkr03) {
            GermanShop.move(shop);
        }
    }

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
        accountant.matchAll(inOdoo.linesOn("assets.bank").stream());
        accountant.assertThatTheBankEqualsTheStatement();
        inOdoo.assertHasOnce(entries);
    }
}
