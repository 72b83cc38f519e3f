package dev.bookonce.tests.aws;

import dev.bookonce.tests.Needs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The Python that has moto and cfn-lint: in {@code $BOOKONCE_MOTO}, or else in {@code ~/.cache/bookonce/moto}. */
final class Python {
    private Python() {}

    /** Creates the environment if it is missing and micromamba is there. Otherwise the test is skipped. */
    static synchronized ProcessBuilder command(String... arguments) {
        Path home = Optional.ofNullable(System.getenv("BOOKONCE_MOTO"))
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".cache/bookonce/moto"));
        Path python = home.resolve("bin/python");
        if (!Files.isExecutable(python) && hasMicromamba()) {
            Ran.of(new ProcessBuilder(
                            "micromamba",
                            "create",
                            "--yes",
                            "--prefix=" + home,
                            "--file=src/test/resources/moto-environment.yaml"))
                    .succeeded();
        }
        var command = new ProcessBuilder(Needs.present(
                        "moto in " + home + ", or micromamba to install it",
                        Optional.of(python).filter(Files::isExecutable))
                .toString());
        command.command().addAll(List.of(arguments));
        return command;
    }

    private static boolean hasMicromamba() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, "micromamba")));
    }
}
