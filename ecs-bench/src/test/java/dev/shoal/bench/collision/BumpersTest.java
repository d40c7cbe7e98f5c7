package dev.shoal.bench.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Sat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BumpersTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void dyn4jFindsTheSameContacts(boolean gjk) {
        List<Bumpers.Bumper> bumpers = Bumpers.scatter(1500);
        Dyn4jBumpers peer = new Dyn4jBumpers(bumpers, gjk ? new Gjk() : new Sat());
        try (BumpersWorld world = BumpersWorld.create(1)) {
            world.spawnAll(bumpers.size(), bumpers::get);
            for (int tick = 0; tick < 80; tick++) {
                world.step();
                peer.tick();
                assertThat(TallyView.of(world).contacts()).isGreaterThan(500).isCloseTo(peer.contacts, within(2));
                assertThat(TallyView.of(world).depth().toDouble()).isCloseTo(peer.depth, within(0.05));
            }
        }
    }
}
