package dev.shoal.physics.scene;

import dev.shoal.extension.StateView;
import dev.shoal.physics.broadphase.BoxTree;
import dev.shoal.physics.broadphase.BroadPhase;
import dev.shoal.physics.broadphase.SlotTable;
import dev.shoal.world.Draw;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All bodies, fixtures and joints. After {@link #refresh} each is a function of the components alone, whatever the scene held
 * before, so a world with a new scene computes the same as one with an old one.
 */
public final class Scene {
    private static final int OBJECT_BYTES = 500;

    /** A body's proxy is made to last for so many steps at its present velocity. */
    private static final int STEPS_AHEAD = 3;

    public final BroadPhase broadPhase;
    public final RowLayout layout;

    /** What a joint holds on to if it names no body. It stands at the origin. */
    public final Body world;

    /** The slots of the dynamic bodies that do not sleep, and of the kinematic ones that move. */
    public final BitSet awake = new BitSet();

    /** The slots of the bodies that have changed, or whose joints or neighbours have. Whoever looks at them clears it. */
    public final BitSet disturbed = new BitSet();

    /** Counts the changes in which bodies are awake, of which kinds they are, and what joins them. */
    public long links;

    final Mirrors mirrors;
    final SlotTable<Body> bodies;
    final SlotTable<Fixture> fixtures;
    final SlotTable<Joint> joints;

    private final SceneReader reader;

    public Scene(StateView state, Components components, Factory factory, LongConsumer charge) {
        layout = factory.layout();
        broadPhase = new BroadPhase(charge);
        mirrors = new Mirrors(state, components, charge);
        world = factory.body(-1);
        bodies = charged(charge, factory::body);
        fixtures = charged(charge, slot -> factory.fixture(slot, broadPhase.proxy(slot), world));
        joints = charged(charge, slot -> factory.joint(slot, world));
        reader = new SceneReader(this, components.extras());
    }

    /** Takes in what has changed in the components. Throws {@link IllegalArgumentException} for what physics cannot use. */
    public void refresh() {
        reader.refresh();
    }

    /** Writes the rows that have changed here to the components. */
    public void flush() {
        mirrors.bodies.flush(layout.pose(), layout.stillTicks() + 1);
        mirrors.parts.flush(layout.pose(), layout.motion());
    }

    /** The object for a slot, which may be out of use. */
    public Body body(int slot) {
        return bodies.get(slot);
    }

    /** Those in use, in the order of their slots. */
    public Stream<Body> bodies() {
        return bodies.stream().filter(body -> body.entity != 0);
    }

    /** Those in use, in the order of their slots. */
    public Stream<Joint> joints() {
        return joints.stream().filter(joint -> joint.entity != 0);
    }

    /** Gives each two fixtures that meet, whether they sleep or not, as a contact has them. */
    public void forEachPair(BiConsumer<Fixture, Fixture> visit) {
        bodies().filter(Body::isDynamic)
                .flatMap(body -> body.fixtures.stream())
                .forEach(second -> IntStream.range(0, second.proxy.near.size())
                        .mapToObj(i -> fixture(second.proxy.near.get(i)))
                        .filter(second::isSecondOfPair)
                        .forEach(first -> visit.accept(first, second)));
    }

    /** In the inspector static bodies are green, kinematic ones blue, awake ones yellow and sleeping ones grey. */
    public int colourOf(Body body) {
        return switch (body.kind) {
            case STATIC -> Draw.GREEN;
            case KINEMATIC -> Draw.BLUE;
            case DYNAMIC -> body.row[layout.asleep()] == 0 ? Draw.YELLOW : Draw.GREY;
        };
    }

    public Fixture fixture(int slot) {
        return fixtures.get(slot);
    }

    /** The body that an entity is, or is a part of. Null if there is none. */
    public @Nullable Body bodyOf(long entity) {
        Body body = bodies.find(Words.slot(entity));
        Fixture part = fixtures.find(Words.slot(entity));
        return entity == 0
                ? null
                : body != null && body.entity == entity
                        ? body
                        : part != null && part.entity == entity ? part.body : null;
    }

    /** A hash of all that physics knows of an entity. */
    public long fingerprint(Slotted item) {
        return mirrors.fingerprint(item.slot);
    }

    /** Takes a pose that the solver has written to a body's row. It has just made the given move. */
    public void moved(Body body, double moveX, double moveY, double moveZ) {
        mirrors.bodies.markWritten(body.slot);
        place(body, STEPS_AHEAD * moveX, STEPS_AHEAD * moveY, STEPS_AHEAD * moveZ);
    }

    /** Writes to an awake body's row for how long it has been still. */
    public void keepAwake(Body body) {
        body.row[layout.asleep()] = 0;
        body.row[layout.stillTicks()] = body.stillTicks;
    }

    public void putToSleep(Body body, int island) {
        Arrays.fill(body.row, layout.motion(), layout.asleep(), 0);
        body.row[layout.asleep()] = 1;
        body.row[layout.stillTicks()] = 0;
        body.readRow();
        setIsland(body, island);
    }

    public void setIsland(Body body, int island) {
        body.island = island;
        boolean isAwake = body.entity != 0
                && (body.isDynamic() ? island == Body.AWAKE : body.kind == Body.Kind.KINEMATIC && hasMotion(body));
        links += isAwake == awake.get(body.slot) ? 0 : 1;
        awake.set(body.slot, isAwake);
    }

    /** For how long a body's row says that it has been still. */
    public int stillTicks(Body body) {
        return (int) Math.max(0, body.row[layout.stillTicks()]);
    }

    /** Makes a body and its fixtures follow its row. */
    void place(Body body, double moveX, double moveY, double moveZ) {
        body.readRow();
        BoxTree tree = treeOf(body);
        for (int i = 0; i < body.fixtures.size(); i++) {
            Fixture fixture = body.fixtures.get(i);
            fixture.follow();
            if (fixture.collides()) {
                broadPhase.place(fixture.proxy, tree, fixture.box, moveX, moveY, moveZ);
            }
            if (fixture.slot != body.slot) {
                copyPose(body, fixture);
            }
        }
    }

    public BoxTree treeOf(Body body) {
        return switch (body.kind) {
            case STATIC -> broadPhase.statics;
            case KINEMATIC -> broadPhase.kinematics;
            case DYNAMIC -> broadPhase.dynamics;
        };
    }

    private void copyPose(Body body, Fixture part) {
        for (int word = layout.pose(); word < layout.motion(); word++) {
            long value = body.row[word] + part.rawOffset(word - layout.pose());
            if (part.row[word] != value) {
                part.row[word] = value;
                mirrors.parts.markWritten(part.slot);
            }
        }
    }

    private boolean hasMotion(Body body) {
        long any = 0;
        for (int word = layout.motion(); word < layout.asleep(); word++) {
            any |= body.row[word];
        }
        return any != 0;
    }

    private static <T> SlotTable<T> charged(LongConsumer charge, IntFunction<T> make) {
        return new SlotTable<>(slot -> {
            charge.accept(OBJECT_BYTES);
            return make.apply(slot);
        });
    }
}
