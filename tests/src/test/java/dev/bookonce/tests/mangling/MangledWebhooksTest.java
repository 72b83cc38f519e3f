package dev.bookonce.tests.mangling;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.storefront.shopify.webhook.WebhookParser;
import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Bodies that are signed, and otherwise anything. The time-out is there to turn a hang into a failure. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class MangledWebhooksTest extends OnShopify {
    private static final int ROUNDS = Integer.getInteger("mangling.rounds", 1000);
    private static final Pattern NAMES_THE_ORDER = Pattern.compile("(/order|/order_edit)?/(id|order_id)");

    private final Dice dice = new Dice(1);
    private final Mangler mangler = new Mangler(dice);
    private PracticeOrder order;
    private List<Delivery> samples;

    @BeforeEach
    void trade() {
        order = shop.place(item("MUG", 3, "25.00"))
                .edit(edit -> edit.remove("MUG", 1))
                .pay()
                .fulfil();
        order.openReturn("MUG", 1).refund();
        order.lastReturn().close();
        samples = shop.webhooks().drain();
        world.deliver(samples);
        Stream.of(
                        Topic.ORDERS_DELETE,
                        Topic.APP_UNINSTALLED,
                        Topic.CUSTOMERS_DATA_REQUEST,
                        Topic.CUSTOMERS_REDACT,
                        Topic.SHOP_REDACT)
                .map(topic -> shop.delivery(order, topic))
                .forEach(samples::add);
    }

    @Test
    void aSpoiledValueNeverLeadsToAnotherOrder() {
        for (int round = 0; round < 5 * ROUNDS; round++) {
            Delivery sample = dice.oneOf(samples);
            Mangler.Changed changed = mangler.oneValue(sample.body());

            String routed = orderOf(sample, changed.json().getBytes(UTF_8));

            String planted = NAMES_THE_ORDER.matcher(changed.path()).matches() ? Mangler.PLANTED_ID : null;
            assertThat(routed).as("%s at %s", sample, changed.path()).isIn(order.id(), planted, null);
        }
    }

    @Test
    void spoiledBytesLeadToNoOrderThatTheyDoNotName() {
        for (int round = 0; round < 5 * ROUNDS; round++) {
            Delivery sample = dice.oneOf(samples);
            byte[] body = mangler.bytes(sample.body());

            String routed = orderOf(sample, body);

            if (routed != null && !routed.equals(order.id())) {
                assertThat(new String(body, UTF_8)).containsPattern("[:/]" + routed + "\\D");
            }
        }
    }

    @Test
    void anySignedBodyUnderAnyTopicIsAcceptedAndChangesNoBooks() {
        List<String> documents = books.documents();
        List<String> moves = books.moves();
        for (int round = 0; round < ROUNDS; round++) {
            Delivery sample = dice.oneOf(samples);
            Topic topic = dice.percent(70) ? sample.topic() : dice.oneOf(List.of(Topic.values()));

            world.deliver(shop.webhooks().sign(topic, mangler.any(sample.body())));

            assertThat(world.ports().deadLetters().count())
                    .as(() -> world.logged("process.failed").toString())
                    .isZero();
        }
        // A body that claims a later state than there is keeps its order waiting for a quarter of an hour.
        world.pass(Duration.ofHours(1));
        world.sweep();

        assertThat(world.logged("process.failed")).isEmpty();
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.documents()).isNotEmpty().isEqualTo(documents);
        assertThat(books.moves()).isEqualTo(moves);
    }

    private String orderOf(Delivery sample, byte[] body) {
        return WebhookParser.of(shop.domain(), sample.topic().header(), body).orderId();
    }
}
