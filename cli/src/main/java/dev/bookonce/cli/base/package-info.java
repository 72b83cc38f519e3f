/** What every command stands on: its target and its shop, what it reads and prints, and how it fails. */
@NullMarked
package dev.bookonce.cli.base;

import org.jspecify.annotations.NullMarked;
