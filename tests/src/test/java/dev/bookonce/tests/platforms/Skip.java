package dev.bookonce.tests.platforms;

import java.util.stream.Stream;

/**
 * A test of the {@link PlatformContract} that does not apply to a platform.
 *
 * @param test the name of its method
 * @param reason shown wherever the skip is reported
 */
record Skip(String test, String reason) {
    Skip {
        if (reason.isBlank()) {
            throw new IllegalArgumentException("The skip of " + test + " gives no reason.");
        }
        if (Stream.of(PlatformContract.class.getDeclaredMethods())
                .noneMatch(method -> method.getName().equals(test))) {
            throw new IllegalArgumentException("The contract has no test " + test + ".");
        }
    }
}
