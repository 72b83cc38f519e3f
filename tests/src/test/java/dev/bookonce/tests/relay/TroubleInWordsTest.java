package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Http;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TroubleInWordsTest extends WithADestination {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | bad signature                                             | destination's secret | It said: bad signature (Entry
            404 | <!DOCTYPE html><html><head><title>Not found</title><style | takes a POST         | It said: Not found (Entry
            502 | <html><body><h1>Bad gateway</h1><script>let a = 1;        | any proxy            | if it is not. (Entry
            302 | <a href="/login">Found</a>                                | are not followed     | It said: Found (Entry
            422 | <?xml version="1.0"?><fault><text>No account</text></fau  | Mend the cause       | It said: No account (Entry
            """)
    void aRefusalComesWithAdviceAndWithoutMarkup(int status, String reply, String advice, String words) {
        connect(destination -> {});
        erp.answer(request -> new Http.Reply(status, Map.of(), reply));

        world.relay();

        assertThat(books.get("").path("concerns").findValuesAsString("problem"))
                .singleElement()
                .asString()
                .contains(advice, words)
                .doesNotContain("<");
        assertThat(destination().at("/lastPush/reply").asString()).isEqualTo(reply);
    }
}
