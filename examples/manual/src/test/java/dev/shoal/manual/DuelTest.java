package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.math.Vec2;
import dev.shoal.relay.RelayOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Determinism;
import dev.shoal.testing.SimulatedNetwork;
import dev.shoal.world.WorldOptions;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class DuelTest {
    @Test
    void theGameKeepsAllItsStateInTheWorld() {
        Determinism.check(DuelWorld.GAME, WorldOptions.DEFAULT.withSeats(2));
    }

    @Test
    void aShotOverABadLinkIsHeardOnce() {
        AtomicBoolean fire = new AtomicBoolean();
        Conditions bad = Conditions.PERFECT.withLatency(80, 20).withLoss(0.1, 3);
        try (SimulatedNetwork network = new SimulatedNetwork(1, RelayOptions.DEFAULT);
                DuelClient ada = new DuelClient(
                        network.addHost(bad), () -> new Duel.Pad(Vec2.ZERO, false, fire.getAndSet(false)));
                DuelClient bob = new DuelClient(network.addHost(bad), () -> null)) {
            for (int frame = 0; frame < 500; frame++) {
                fire.compareAndSet(false, frame == 300);
                network.advance(10_000_000);
                ada.frame(network.nowNanos());
                bob.frame(network.nowNanos());
            }

            assertThat(bob.sounds).hasSize(1);
            assertThat(bob.screen).containsExactly("ship 0 at x = 0.0", "ship 1 at x = 0.0");
        }
    }
}
