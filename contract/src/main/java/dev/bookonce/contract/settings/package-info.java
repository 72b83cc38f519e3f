/** A shop's settings, as docs/configuration.md describes them. */
@NullMarked
package dev.bookonce.contract.settings;

import org.jspecify.annotations.NullMarked;
