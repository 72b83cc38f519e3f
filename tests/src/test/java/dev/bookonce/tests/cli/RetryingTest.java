package dev.bookonce.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.client.Endpoint;
import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.Requests;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RetryingTest {
    private static final Stub.Answer DONE = new Stub.Answer(200, "{\"done\": true}");
    private static final Stub.Answer CONFLICT = new Stub.Answer(409, "{\"error\": \"Still at work.\"}");

    @Test
    void aWriteWhoseReplyIsLostIsSentAgainUnderTheSameKey() {
        try (Stub api = Stub.answering(Stub.HANG_UP, CONFLICT, new Stub.Answer(503, ""), DONE)) {
            Resource resource = resource(api);

            assertThat(resource.post(new Requests.StrayReplay("é", null), JsonNode.class)
                            .path("done")
                            .asBoolean())
                    .isTrue();
            resource.post(JsonNode.class);

            List<String> keys = api.seen.stream()
                    .map(request -> request.headers().getFirst("Idempotency-Key"))
                    .toList();
            assertThat(keys).hasSize(5).doesNotContainNull();
            assertThat(keys.subList(0, 4)).containsOnly(keys.get(0)).doesNotContain(keys.get(4));
            assertThat(api.seen.subList(0, 4)).extracting(Stub.Seen::body).containsOnly("{\"topic\":\"é\"}");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            409 | {"error": "It is under way."} | 1 | It is under way.
            403 | {"message": "Forbidden"}      | 1 | execute-api:Invoke
            404 | This port takes POST          | 1 | not its webhook address
            302 | ''                            | 1 | answered 302
            200 | <html>                        | 1 | something other than JSON
            503 | {"message": "Unavailable"}    | 6 | keeps answering 503
            """)
    void aFailureIsExplainedAndOnlyAPassingOneIsRetried(int status, String body, int attempts, String explanation) {
        try (Stub api = Stub.answering(new Stub.Answer(status, body))) {
            assertThatThrownBy(() -> resource(api).post(JsonNode.class))
                    .isInstanceOf(ApiTrouble.class)
                    .hasMessageContaining(explanation);
            assertThat(api.seen).hasSize(attempts);
        }
    }

    @Test
    void aStackThatHasStoppedIsReportedWithWhatToDo() {
        Stub api = Stub.answering(DONE);
        api.close();

        assertThat(Run.at(api.url(), "status").complaint(1)).contains("Nothing answers", "bookonce local");
    }

    @Test
    void aRedriveGoesOnUntilWhatWasThereHasMoved() {
        try (Stub api = Stub.answering(
                new Stub.Answer(200, "{\"count\": 30}"), new Stub.Answer(200, "{\"moved\": 20, \"left\": 10}"))) {
            assertThat(Run.at(api.url(), "redrive").exits(3)).contains("Moved 40 dead letters", "10 remain");
        }
    }

    private static Resource resource(Stub api) {
        return new ApiClient(Endpoint.unsigned(api.url()), "", pause -> {}).at("dead-letters", "redrive");
    }
}
