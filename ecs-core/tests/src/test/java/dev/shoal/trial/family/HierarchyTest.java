package dev.shoal.trial.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Offset3;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.trial.family.Family.Asleep;
import dev.shoal.trial.family.Family.Brood;
import dev.shoal.trial.family.Family.Child;
import dev.shoal.trial.family.Family.Mounted;
import dev.shoal.trial.family.Family.Pinned;
import dev.shoal.trial.family.Family.Site;
import dev.shoal.trial.family.Family.Spot;
import dev.shoal.trial.family.Family.Ties;
import dev.shoal.trial.family.Family.Verb;
import dev.shoal.trial.family.Family.Wish;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Snapshot;
import dev.shoal.world.SystemFailedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private final FamilyWorld world = FamilyWorld.create(1);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aChainOf100000FollowsItsRootInOneTickAndDiesWithIt() {
        Entity root = world.spawn(new Spot(Vec2.ZERO, Fix.ZERO));
        Entity[] last = {root};
        world.edit(changes -> {
            for (int i = 0; i < 100_000; i++) {
                Entity link = changes.spawn(new Spot(Vec2.ZERO, Fix.ZERO));
                changes.add(link, new Child(last[0]));
                changes.add(link, new Pinned(Offset2.of(Vec2.UNIT_X)));
                last[0] = link;
            }
        });
        world.step();
        SpotMut.of(world, root).at(Vec2.of(5, 7));
        world.step();

        assertThat(SpotView.of(world, last[0]).at()).isEqualTo(Vec2.of(100_005, 7));
        assertThatThrownBy(() -> world.add(root, new Child(last[0])))
                .hasMessageStartingWith(
                        "Child.of would make entity 0v1 its own ancestor, by way of entity 100000v1, entity 99999v1")
                .hasMessageEndingWith(" and more");
        world.destroy(root);
        assertThat(world.query(Filter.ALL).count()).isZero();
    }

    @Test
    void aChildTurnsWithItsParentInAPlane() {
        Entity arm = world.spawn(new Spot(Vec2.of(10, 0), Fix.of(90).toRadians()));
        Entity hand = child(
                arm,
                new Spot(Vec2.ZERO, Fix.ZERO),
                new Pinned(new Offset2(Vec2.of(2, 0), Fix.of(90).toRadians())));
        Entity finger = child(hand, new Spot(Vec2.ZERO, Fix.ZERO), new Pinned(Offset2.of(Vec2.UNIT_X)));

        world.step();

        assertThat(SpotView.of(world, finger).at().distance(Vec2.of(9, 2)).toDouble())
                .isLessThan(1e-3);
        assertThat(SpotView.of(world, finger).turn().toDouble()).isCloseTo(Math.PI, within(1e-3));
    }

    @Test
    void aChildTurnsWithItsParentInSpace() {
        Fix quarter = Fix.of(90).toRadians();
        Site nowhere = new Site(Vec3.ZERO, new Quat(0, 0, 0, 0));
        Entity base = world.spawn(new Site(Vec3.of(10, 0, 0), Quat.aroundAxis(Vec3.of(0, 0, 1), quarter)));
        Entity turret = child(
                base, nowhere, new Mounted(new Offset3(Vec3.of(2, 0, 0), Quat.aroundAxis(Vec3.of(1, 0, 0), quarter))));
        Entity barrel = child(turret, nowhere, new Mounted(new Offset3(Vec3.of(0, 3, 0), new Quat(0, 0, 0, 0))));

        world.step();

        assertThat(SiteView.of(world, barrel).at().distance(Vec3.of(10, 2, 3)).toDouble())
                .isLessThan(1e-3);
    }

    @Test
    void aCycleFailsTheSystemThatMadeIt() {
        Entity mother = world.spawn(new Brood(0));
        Entity daughter = world.spawn(new Child(mother));
        WishesMut.of(world).next().add(new Wish(Verb.ADOPT, mother, daughter));

        assertThatThrownBy(world::step)
                .isInstanceOf(SystemFailedException.class)
                .hasMessageContaining("Obey")
                .hasMessageContaining("Child.of would make entity 0v1 its own ancestor, by way of entity 1v1");
    }

    @Test
    void hooksHearOfWhatADestructionTakesWithIt() {
        Entity owner = world.spawn(new Ties(Entity.NONE, Entity.NONE));
        world.spawn(new Ties(Entity.NONE, world.spawn(new Ties(Entity.NONE, owner))));
        WishesMut.of(world).next().add(new Wish(Verb.DESTROY, owner, Entity.NONE));

        world.step();

        assertThat(WishesView.of(world).mourned()).isEqualTo(3);
    }

    @Test
    void aFieldThatWasWrittenUncheckedIsClearedAfterARestoreToo() {
        Entity friend = world.spawn(new Brood(0));
        Entity lonely = world.spawn(new Ties(friend, Entity.NONE));
        try (Snapshot friends = world.snapshot()) {
            world.destroy(friend);
            TiesMut.of(world, lonely).friend(friend);
            try (Snapshot dangling = world.snapshot()) {
                world.restore(friends);
                world.step();
                world.restore(dangling);
                world.step();
            }
        }

        assertThat(TiesView.of(world, lonely).friend()).isEqualTo(Entity.NONE);
    }

    @Test
    void anEntityThatIsSwitchedOffIsLeftOutUnlessTheFilterNamesWhy() {
        Entity sleeper = world.spawn(new Brood(-1));
        world.add(sleeper, new Asleep());
        world.step();

        assertThat(BroodView.of(world, sleeper).children()).isEqualTo(-1);
        assertThat(world.query(Filter.of(Brood.class))).isEmpty();
        assertThat(world.query(Filter.of(Asleep.class))).containsExactly(sleeper);
        assertThat(world.query(Filter.ALL)).containsExactly(sleeper);

        world.remove(sleeper, Asleep.class);
        world.step();
        assertThat(BroodView.of(world, sleeper).children()).isZero();
    }

    @Test
    void aFieldThatIsNoRelationIsNamed() {
        Relations relations = world.derive(Relations.OF_STATE);

        assertThatThrownBy(() -> relations.sources(BroodView.CHILDREN, Entity.NONE))
                .hasMessageStartingWith("Brood.children is no relation");
    }

    private Entity child(Entity parent, Object transform, Object offset) {
        Entity child = world.spawn(transform);
        world.add(child, offset);
        world.add(child, new Child(parent));
        return child;
    }
}
