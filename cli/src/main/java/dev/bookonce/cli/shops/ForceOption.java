package dev.bookonce.cli.shops;

import dev.bookonce.client.Resource;
import picocli.CommandLine.Option;

/** The {@code --force} option of the commands that stop a destination from receiving entries. */
final class ForceOption {
    @Option(
            names = "--force",
            description = "Do it even if a destination that goes is behind, and never gets the rest.")
    boolean force;

    Resource on(Resource resource) {
        return force ? resource.with("force", true) : resource;
    }
}
