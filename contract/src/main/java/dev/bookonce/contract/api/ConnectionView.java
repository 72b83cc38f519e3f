package dev.bookonce.contract.api;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import java.time.Instant;

/**
 * How the last contact with a shop's Admin API went.
 *
 * @param problem what is wrong and what to do, if anything is
 */
public record ConnectionView(State state, Instant since, @Nullable String problem, ZoneId zone) {

 public enum State { UNTRIED, CONNECTED, UNREACHABLE, TOKEN_DEAD, UNINSTALLED;

  public boolean isBroken() { return this != UNTRIED && this != CONNECTED; }
 }
}
