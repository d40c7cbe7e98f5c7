package dev.shoal.manual.convoy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.hierarchy.Offset2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.world.Entity;
import org.junit.jupiter.api.Test;

class ConvoyTest {
    @Test
    void aTurretFollowsItsShipAndGoesDownWithIt() {
        try (ConvoyWorld world = ConvoyWorld.create(1)) {
            Entity ship = world.spawn(new Convoy.Place(Vec2.ZERO, Fix.ZERO));
            world.add(ship, new Convoy.Hull(2, 0));
            Entity turret = world.spawn(new Convoy.Place(Vec2.ZERO, Fix.ZERO));
            world.add(turret, new Convoy.Mount(ship, Offset2.of(Vec2.of(0, 1))));
            Entity enemy = world.spawn(new Convoy.Aim(ship));
            world.step();
            world.add(ship, new Convoy.Docked());
            world.step();

            assertThat(PlaceView.of(world, turret).at()).isEqualTo(Vec2.of(2, 1));
            assertThat(HullView.of(world, ship).threats()).isEqualTo(1);
            world.destroy(ship);
            assertThat(world.isAlive(turret)).isFalse();
            assertThat(AimView.of(world, enemy).target()).isEqualTo(Entity.NONE);
        }
    }
}
