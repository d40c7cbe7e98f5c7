package dev.shoal.physics.scene;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.collision.Collider;
import dev.shoal.math.Fix;
import dev.shoal.physics.Material;
import dev.shoal.physics.broadphase.IntList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the objects of a scene in line with the rows that have changed: first bodies, then fixtures and joints, then masses and boxes. */
final class SceneReader {
    private static final int MAX_FRICTION = 1000;
    private static final long[] DEFAULT_MATERIAL = {
        0,
        Material.DEFAULT.density().raw(),
        Material.DEFAULT.friction().raw(),
        Material.DEFAULT.restitution().raw()
    };

    private final Scene scene;
    private final Mirrors mirrors;
    private final List<Components.Extra> extras;
    private final BitSet changed = new BitSet();
    private final BitSet attachments = new BitSet();
    private final BitSet staleBodies = new BitSet();
    private final IntList found = new IntList();

    /** The parts and joints that wait for a body which is switched off. */
    private final BitSet waiting = new BitSet();

    SceneReader(Scene scene, List<Components.Extra> extras) {
        this.extras = extras;
        this.scene = scene;
        mirrors = scene.mirrors;
    }

    void refresh() {
        mirrors.refresh(changed);
        if (changed.isEmpty()) {
            return;
        }
        for (int slot = changed.nextSetBit(0); slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            readBody(slot);
        }
        attachments.or(changed);
        attachments.or(waiting);
        waiting.clear();
        for (int slot = attachments.nextSetBit(0); slot >= 0; slot = attachments.nextSetBit(slot + 1)) {
            readFixture(slot);
            readJoint(slot);
        }
        for (int slot = staleBodies.nextSetBit(0); slot >= 0; slot = staleBodies.nextSetBit(slot + 1)) {
            finish(scene.body(slot));
        }
        scene.disturbed.or(staleBodies);
        changed.clear();
        attachments.clear();
        staleBodies.clear();
    }

    private void readBody(int slot) {
        long[] moving = mirrors.bodies.row(slot);
        long[] row = moving == null ? mirrors.staticBodies.row(slot) : moving;
        Body body = row == null ? scene.bodies.find(slot) : scene.body(slot);
        if (body == null) {
            return;
        }
        for (int i = 0; i < body.fixtures.size(); i++) {
            attachments.set(body.fixtures.get(i).slot);
            disturbAround(body.fixtures.get(i));
        }
        for (int i = 0; i < body.joints.size(); i++) {
            attachments.set(body.joints.get(i).slot);
        }
        staleBodies.set(slot);
        body.entity = row == null ? 0 : row[0];
        if (row == null) {
            return;
        } else if (mirrors.parts.has(slot) || (moving != null && mirrors.staticBodies.has(slot))) {
            throw body.refusal("it is more than one of a body, a static body and a part");
        }
        body.row = row;
        Body.Kind former = body.kind;
        body.kind = moving == null
                ? Body.Kind.STATIC
                : mirrors.kinematics.has(slot) ? Body.Kind.KINEMATIC : Body.Kind.DYNAMIC;
        scene.links += body.kind == former ? 0 : 1;
        body.character = body.isDynamic() ? mirrors.characters.row(slot) : null;
        body.lockedRotation = mirrors.lockedRotations.has(slot) || body.character != null;
        body.neverSleeps = mirrors.sleepless.has(slot) || body.character != null;
        body.bullet = mirrors.bullets.has(slot);
        long[] scale = mirrors.gravityScales.row(slot);
        body.gravityScale = scale == null ? 1 : Words.value(scale[1]);
        long[] damping = mirrors.dampings.row(slot);
        body.linearDamping = damping == null ? 0 : within(body, "linear damping", damping[1], Integer.MAX_VALUE);
        body.angularDamping = damping == null ? 0 : within(body, "angular damping", damping[2], Integer.MAX_VALUE);
    }

    private void readFixture(int slot) {
        long[] part = mirrors.parts.row(slot);
        Body body = part == null ? scene.bodies.find(slot) : named(part[scene.layout.partsBody()], part[0]);
        boolean hasBody = body != null && body.entity != 0;
        Fixture fixture = hasBody ? scene.fixture(slot) : scene.fixtures.find(slot);
        if (fixture == null) {
            return;
        }
        Body former = fixture.body;
        disturbAround(fixture);
        fixture.body = scene.world;
        if (body != null && hasBody) {
            fixture.row = part == null ? body.row : part;
            fixture.entity = fixture.row[0];
            for (int i = 0; i < extras.size(); i++) {
                Mirror mirror = mirrors.extras.get(i);
                fixture.extras[i] =
                        mirror.row(mirror.has(slot) || !extras.get(i).inherited() ? slot : body.slot);
            }
            fixture.body = body;
            fixture.body = fixture.readShape() ? body : scene.world;
        }
        if (fixture.body.equals(scene.world)) {
            fixture.entity = 0;
            scene.broadPhase.remove(fixture.proxy);
        } else {
            readSurface(fixture);
            if (!fixture.collides()) {
                scene.broadPhase.remove(fixture.proxy);
            }
            staleBodies.set(fixture.body.slot);
        }
        if (!former.equals(fixture.body) && !former.equals(scene.world)) {
            Slotted.detach(former.fixtures, fixture);
            staleBodies.set(former.slot);
        }
        if (!former.equals(fixture.body) && fixture.entity != 0) {
            Slotted.attach(fixture.body.fixtures, fixture);
        }
    }

    private void readSurface(Fixture fixture) {
        fixture.layers = (int) fixture.row[RowLayout.LAYERS];
        fixture.notices = (int) fixture.row[RowLayout.NOTICES];
        fixture.trigger = fixture.row[RowLayout.TRIGGER] != 0;
        long[] mask = inherited(mirrors.masks, fixture);
        fixture.blockedBy = mask == null ? Collider.ALL : (int) mask[1];
        long[] material = requireNonNullElse(inherited(mirrors.materials, fixture), DEFAULT_MATERIAL);
        fixture.density = within(fixture, "density", material[1], Material.MAX_DENSITY);
        fixture.friction = within(fixture, "friction", material[2], MAX_FRICTION);
        fixture.restitution = within(fixture, "restitution", material[3], 1);
    }

    private void readJoint(int slot) {
        long[] row = mirrors.joints.row(slot);
        Joint joint = row == null ? scene.joints.find(slot) : scene.joints.get(slot);
        if (joint == null) {
            return;
        }
        Body a = row == null ? null : named(row[Joint.A], row[0]);
        Body b = row == null ? null : named(row[Joint.B], row[0]);
        if (row == null || a == null || b == null) {
            joint.entity = 0;
            connect(joint, scene.world, scene.world);
            return;
        }
        joint.entity = row[0];
        joint.row = row;
        if (a.equals(b)) {
            throw joint.refusal("its joint needs two different bodies");
        }
        connect(joint, a, b);
        joint.readRow();
    }

    private void connect(Joint joint, Body a, Body b) {
        boolean same = joint.a.equals(a) && joint.b.equals(b);
        scene.links += same ? 0 : 1;
        for (int end = 0; end < 4; end++) {
            Body body = end == 0 ? joint.a : end == 1 ? joint.b : end == 2 ? a : b;
            if (body.equals(scene.world)) {
                continue;
            }
            scene.disturbed.set(body.slot);
            if (!same && end < 2) {
                Slotted.detach(body.joints, joint);
            } else if (!same) {
                Slotted.attach(body.joints, joint);
            }
        }
        joint.a = a;
        joint.b = b;
    }

    private void finish(Body body) {
        if (body.entity != 0) {
            body.weigh();
            scene.place(body, 0, 0, 0);
            for (int i = 0; i < body.fixtures.size(); i++) {
                disturbAround(body.fixtures.get(i));
            }
        }
        scene.setIsland(body, body.island);
    }

    /** The body that a part or a joint names: the world's own for no entity, and null for one that is not there just now. */
    private @Nullable Body named(long entity, long by) {
        Body body = entity == 0 ? scene.world : scene.bodies.find(Words.slot(entity));
        if (body != null && body.entity == entity) {
            return body;
        }
        waiting.set(Words.slot(by));
        return null;
    }

    /** Sleeping bodies depend on the static and kinematic shapes around them. */
    private void disturbAround(Fixture fixture) {
        if (fixture.proxy.isPlaced() && !fixture.body.isDynamic()) {
            found.truncate(0);
            scene.broadPhase.dynamics.query(fixture.box, found);
            for (int i = 0; i < found.size(); i++) {
                scene.disturbed.set(scene.fixture(found.get(i)).body.slot);
            }
        }
    }

    private static long @Nullable [] inherited(Mirror mirror, Fixture fixture) {
        return mirror.row(mirror.has(fixture.slot) ? fixture.slot : fixture.body.slot);
    }

    private static double within(Slotted owner, String name, long raw, int most) {
        double value = Words.value(raw);
        if (value < 0 || value > most) {
            throw owner.refusal("its " + name + " must be from 0 to " + most + ", and is " + new Fix(raw));
        }
        return value;
    }
}
