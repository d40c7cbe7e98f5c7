package dev.shoal.trial.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.runtime.Harness;
import dev.shoal.trial.family.Family.Asleep;
import dev.shoal.trial.family.Family.Brood;
import dev.shoal.trial.family.Family.Child;
import dev.shoal.trial.family.Family.Pinned;
import dev.shoal.trial.family.Family.Spot;
import dev.shoal.trial.family.Family.Ties;
import dev.shoal.trial.family.Family.Verb;
import dev.shoal.trial.family.Family.Wish;
import dev.shoal.trial.family.FamilyModel.Member;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Snapshot;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One world rolls back and is loaded. Its twin gets the same changes with cold caches, and both must agree with the model. */
class RandomRelationsTest {
    private final FamilyWorld world = FamilyWorld.create(1);
    private final FamilyWorld twin = FamilyWorld.create(1, WorldOptions.DEFAULT.withThreads(2));
    private final List<Entity> everSpawned = new ArrayList<>(List.of(Entity.NONE));
    private final List<Moment> moments = new ArrayList<>();
    private FamilyModel model = new FamilyModel();
    private SplittableRandom random;

    private record Moment(Snapshot snapshot, FamilyModel model) {}

    @AfterEach
    void close() {
        world.close();
        twin.close();
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 900", "2, 0, 900", "3, 30, 900", "4, 700, 120"})
    void randomOperationsMatchThePlainModel(long seed, int crowd, int operations) {
        random = new SplittableRandom(seed);
        for (int i = 0; i < crowd; i++) {
            spawn(i % 4 == 0 ? living() : Entity.NONE, Entity.NONE);
        }
        for (int i = 0; i < operations; i++) {
            Harness.dropCaches(twin);
            operate(living(), random.nextInt(5) == 0 ? everSpawned.get(random.nextInt(everSpawned.size())) : living());
            compare();
        }
    }

    private void operate(Entity subject, Entity object) {
        switch (subject.isNone() ? 0 : random.nextInt(16)) {
            case 0, 1, 2, 3, 4 ->
                spawn(random.nextBoolean() ? object : Entity.NONE, random.nextInt(6) == 0 ? living() : Entity.NONE);
            case 5 -> {
                model.members.remove(subject);
                edit(changes -> changes.destroy(subject));
            }
            case 6, 7 -> adopt(subject, object);
            case 8 -> {
                Vec2 at = somewhere();
                model.change(subject, member -> member.movedTo(at));
                both(each -> SpotMut.of(each, subject).at(at));
            }
            case 9 -> {
                // This one may name an entity that is gone, which stays until the next edit or tick.
                model.change(subject, member -> member.withFriend(object));
                both(each -> TiesMut.of(each, subject).friend(object));
            }
            case 10, 11 -> step(subject, object);
            case 12 -> moments.add(new Moment(world.snapshot(), model.copy()));
            case 13 -> goBack(moment -> world.restore(moment.snapshot));
            case 14 -> goBack(moment -> world.load(moment.snapshot.toBytes()));
            default -> {
                boolean asleep = world.has(subject, Asleep.class);
                edit(changes -> {
                    if (asleep) {
                        changes.remove(subject, Asleep.class);
                    } else {
                        changes.add(subject, new Asleep());
                    }
                });
            }
        }
    }

    private void spawn(Entity parent, Entity owner) {
        if (!parent.isNone() && !model.members.containsKey(parent)) {
            // After a rollback, that handle may be the very next to be given out.
            spawn(Entity.NONE, owner);
            return;
        }
        Member member = new Member(parent, living(), owner, somewhere(), random.nextInt(4) == 0 ? null : somewhere());
        edit(changes -> {
            Entity made = changes.spawn(new Spot(member.at(), Fix.ZERO));
            changes.add(made, new Ties(member.friend(), owner));
            changes.add(made, new Brood(0));
            if (!parent.isNone()) {
                changes.add(made, new Child(parent));
            }
            if (member.offset() != null) {
                changes.add(made, new Pinned(Offset2.of(member.offset())));
            }
            model.members.put(made, member);
            everSpawned.add(made);
        });
    }

    private void adopt(Entity child, Entity parent) {
        if (model.descends(parent, child)) {
            both(each -> assertThatThrownBy(() -> each.add(child, new Child(parent)))
                    .hasMessageContaining("its own ancestor"));
            model.settle();
        } else {
            model.change(child, member -> member.withParent(parent));
            edit(changes -> changes.add(child, new Child(parent)));
        }
    }

    private void step(Entity subject, Entity object) {
        model.settle();
        Verb verb = model.descends(object, subject)
                ? Verb.BEFRIEND
                : List.of(Verb.values()).get(random.nextInt(3));
        switch (verb) {
            case DESTROY -> model.members.remove(subject);
            case ADOPT -> model.change(subject, member -> member.withParent(object));
            case BEFRIEND -> model.change(subject, member -> member.withFriend(object));
        }
        both(each -> {
            WishesMut.of(each).next().add(new Wish(verb, subject, object));
            each.step();
        });
        model.settle();
        model.follow();
        for (Entity awake : world.query(Filter.of(Brood.class))) {
            assertThat(BroodView.of(world, awake).children())
                    .isEqualTo(model.sources(Member::parent, awake).size());
        }
    }

    private void goBack(Consumer<Moment> how) {
        if (!moments.isEmpty()) {
            Moment moment = moments.get(random.nextInt(Math.max(0, moments.size() - 4), moments.size()));
            how.accept(moment);
            twin.load(moment.snapshot.toBytes());
            model = moment.model.copy();
        }
    }

    private void compare() {
        assertThat(twin.checksum()).isEqualTo(world.checksum());
        assertThat(world.query(Filter.ALL).stream().sorted().toList()).isEqualTo(List.copyOf(model.members.keySet()));
        Relations relations = world.derive(Relations.OF_STATE);
        model.members.forEach((entity, member) -> {
            TiesView ties = TiesView.of(world, entity);
            assertThat(new Member(
                            relations.parent(entity),
                            ties.friend(),
                            ties.owner(),
                            SpotView.of(world, entity).at(),
                            member.offset()))
                    .isEqualTo(member);
        });
        Entity some = living();
        if (!some.isNone()) {
            assertThat(relations.children(some)).isEqualTo(model.sources(Member::parent, some));
            assertThat(relations.sources(TiesView.FRIEND, some)).isEqualTo(model.sources(Member::friend, some));
            assertThat(relations.descendants(some).stream().sorted().toList())
                    .isEqualTo(model.members.keySet().stream()
                            .filter(each -> !each.equals(some) && model.descends(each, some))
                            .toList());
        }
    }

    private void edit(Consumer<Changes> edit) {
        both(each -> each.edit(edit));
        model.settle();
    }

    private void both(Consumer<FamilyWorld> action) {
        action.accept(world);
        action.accept(twin);
    }

    private Entity living() {
        return model.members.isEmpty()
                ? Entity.NONE
                : List.copyOf(model.members.keySet()).get(random.nextInt(model.members.size()));
    }

    private Vec2 somewhere() {
        return Vec2.of(random.nextInt(-9, 10), random.nextInt(-9, 10));
    }
}
