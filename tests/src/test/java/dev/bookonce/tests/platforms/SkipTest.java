package dev.bookonce.tests.platforms;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class SkipTest {
    @Test
    void aSkipNeedsAReason() {
        assertThatThrownBy(() -> new Skip("shopCheckPasses", " ")).hasMessageContaining("gives no reason");
    }

    @Test
    void aSkipMustNameATestOfTheContract() {
        assertThatThrownBy(() -> new Skip("noSuchTest", "It has no webhooks."))
                .hasMessageContaining("no test noSuchTest");
    }

    @Test
    void theReasonShowsInTheSkipOfThatTestAlone() {
        var contract = new ShopifyContractTest() {
            @Override
            List<Skip> skips() {
                return List.of(new Skip("shopCheckPasses", "It has no webhooks."));
            }
        };

        contract.abortIfSkipped("theAuditChecksEveryOrderAndFindsNothing");
        assertThatThrownBy(() -> contract.abortIfSkipped("shopCheckPasses"))
                .isInstanceOf(TestAbortedException.class)
                .hasMessage("It has no webhooks.");
    }
}
