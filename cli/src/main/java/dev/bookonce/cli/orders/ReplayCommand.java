package dev.bookonce.cli.orders;

import dev.bookonce.cli.base.Format;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.Requests;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bookonce replay}. */
@Command(name = "replay", description = "Play a stored delivery again. Only what is missing is booked.")
public final class ReplayCommand extends DeliveryCommand {
    private static final int STILL_A_STRAY = 422;

    @Option(
            names = "--topic",
            paramLabel = "TOPIC",
            description = "Route a stray as this topic, such as orders/updated.")
    @Nullable
    String topic;

    @Option(names = "--to", paramLabel = "ID", description = "Route a stray to the order with this id.")
    @Nullable
    String orderId;

    @Mixin
    Format format = new Format();

    @Override
    protected void run() {
        if (reference != null && (topic != null || orderId != null)) {
            throw misuse("--topic and --to are for a stray, which has no --order");
        }
        Enqueued enqueued = replay(new Requests.StrayReplay(topic, orderId));
        format.say(enqueued, "Order " + enqueued.orderIds().get(0) + " will be read again.");
    }

    private Enqueued replay(Requests.StrayReplay route) {
        try {
            return delivery().at("replay").post(route, Enqueued.class);
        } catch (ApiTrouble trouble) {
            if (trouble.status() == STILL_A_STRAY) {
                throw new Trouble("It still leads to no order. Route it with --topic TOPIC or --to ID.", trouble);
            }
            throw trouble;
        }
    }
}
