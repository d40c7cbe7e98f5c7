package dev.shoal.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DrillTest {
    private final StringWriter out = new StringWriter();

    @Test
    @Tag("slow")
    void everyMatchOutlivesItsRelay() {
        assertThat(drill("--relays 2 --matches 4 --seconds 8 --kill-relay"))
                .as(out::toString)
                .isZero();
        assertThat(out.toString().lines().toList())
                .endsWith(
                        "killed a relay with 2 rooms",
                        "2 matches went on from a snapshot",
                        "matches=4 finished=4 desyncs=0");
    }

    @Test
    void theOnlyRelayIsNotKilled() {
        assertThat(drill("--relays 1 --kill-relay")).isEqualTo(2);
        assertThat(out.toString()).hasLineCount(1).contains("--relays takes a number from 2");
    }

    private int drill(String flags) {
        return Drill.execute(new PrintWriter(out, true), new PrintWriter(out, true), flags.split(" ", -1));
    }
}
