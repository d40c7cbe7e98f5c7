package dev.shoal.physics3d.solver;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.CharacterRow;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.step.Dynamics;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Sweeps;
import dev.shoal.physics3d.collide.ContactMaker;
import dev.shoal.physics3d.collide.SolidSweeps;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidJoint;
import java.util.List;
import java.util.stream.Stream;

/** The arithmetic of a step in space. */
public final class SolidDynamics implements Dynamics {
    private final Scene scene;
    private final Settings settings;
    private final Motions motions = new Motions();
    private final Sweeps sweeps;
    private final List<Worker> workers;
    private final Vector weight = new Vector();
    private final Vector foot = new Vector();

    /** Per lane of a contact: the rows of its first patch, those of its others, and where its bodies' motions lie with its number of patches. */
    private float[] rows = {};

    private float[][] furtherRows = {};
    private int[] ends = {};
    private SolidJoint[] joints = {};

    /** What one thread works with. */
    private record Worker(
            ContactMaker contactMaker, PatchRows patchRows, PatchSolver patchSolver, JointSolver jointSolver) {}

    public SolidDynamics(Scene scene, Settings settings, int threads) {
        this.scene = scene;
        this.settings = settings;
        sweeps = new SolidSweeps(scene, settings);
        workers = Stream.generate(() -> new Worker(
                        new ContactMaker(scene, settings),
                        new PatchRows(settings),
                        new PatchSolver(motions, settings),
                        new JointSolver(motions, settings)))
                .limit(threads)
                .toList();
    }

    @Override
    public int recordWords() {
        return SolidContact.RECORD_WORDS;
    }

    @Override
    public Contact newContact(Fixture a, Fixture b) {
        return new SolidContact(a, b);
    }

    @Override
    public void collide(Contact contact, long[] records, int at, int thread) {
        workers.get(thread).contactMaker.collide((SolidContact) contact, records, at);
        if (contact.points > 0) {
            Sweeps.notePressing(contact, ((SolidContact) contact).patch(0).leastSeparation());
        }
    }

    @Override
    public void begin(List<Body> bodies, int contactCount, int jointCount) {
        for (int index = 1; index < bodies.size(); index++) {
            if (CharacterRow.stands(bodies.get(index))) {
                weighOnGround(bodies.get(index));
            }
        }
        motions.begin(bodies, settings);
        if (contactCount > furtherRows.length) {
            furtherRows = new float[contactCount + contactCount / 2][];
            rows = new float[PatchRows.LENGTH * furtherRows.length];
            ends = new int[3 * furtherRows.length];
        }
        if (jointCount > joints.length) {
            joints = new SolidJoint[jointCount + jointCount / 2];
        }
    }

    @Override
    public void prepare(Contact contact, int lane, int thread) {
        SolidContact solid = (SolidContact) contact;
        ends[3 * lane] = Motions.STRIDE * contact.indexA;
        ends[3 * lane + 1] = Motions.STRIDE * contact.indexB;
        ends[3 * lane + 2] = solid.patchCount;
        if (solid.patchCount > 1 && furtherRows[lane] == null) {
            furtherRows[lane] = new float[PatchRows.LENGTH * (SolidContact.MAX_PATCHES - 1)];
        }
        for (int patch = 0; patch < solid.patchCount; patch++) {
            workers.get(thread).patchRows.write(solid, solid.patch(patch), rowsOf(lane, patch), startOf(lane, patch));
            workers.get(thread)
                    .patchSolver
                    .begin(rowsOf(lane, patch), startOf(lane, patch), ends[3 * lane], ends[3 * lane + 1]);
        }
    }

    @Override
    public void prepare(Joint joint, int lane) {
        joints[lane] = (SolidJoint) joint;
        joints[lane].place();
        joints[lane].tune(settings.subSeconds);
        joints[lane].scaleImpulses(settings.subSeconds);
    }

    @Override
    public void integrateVelocities() {
        motions.integrateVelocities();
    }

    @Override
    public void solveContacts(Pass pass, int fromLane, int toLane, int thread) {
        PatchSolver solver = workers.get(thread).patchSolver;
        for (int lane = fromLane; lane < toLane; lane++) {
            for (int patch = ends[3 * lane + 2] - 1; patch >= 0; patch--) {
                solver.solve(pass, rowsOf(lane, patch), startOf(lane, patch), ends[3 * lane], ends[3 * lane + 1]);
            }
        }
    }

    @Override
    public void solveJoints(Pass pass, int fromLane, int toLane, int thread) {
        for (int lane = fromLane; lane < toLane; lane++) {
            workers.get(thread).jointSolver.solve(pass, joints[lane]);
        }
    }

    @Override
    public void integratePositions() {
        motions.integratePositions(settings.subSeconds);
    }

    @Override
    public void finish(Contact contact, int lane, int thread) {
        SolidContact solid = (SolidContact) contact;
        contact.impulse = 0;
        for (int patch = 0; patch < solid.patchCount; patch++) {
            contact.impulse +=
                    workers.get(thread).patchRows.read(rowsOf(lane, patch), startOf(lane, patch), solid.patch(patch));
        }
    }

    @Override
    public void finish(Joint joint, int lane, int thread) {
        joints[lane].scaleImpulses(1 / settings.subSeconds);
        joint.broken = workers.get(thread).jointSolver.breaks(joints[lane]);
    }

    @Override
    public boolean move(Body moved) {
        SolidBody body = (SolidBody) moved;
        // Only a force or an impulse of the game's lifts a standing character.
        boolean staysDown = CharacterRow.stands(body) && body.impulse.y <= 0 && body.force.y <= 0;
        double upwards = body.velocity.y;
        motions.finish(body);
        body.velocity.y = staysDown ? upwards : body.velocity.y;
        if (body.character != null) {
            body.move.clear();
        } else if (body.isDynamic()) {
            sweeps.limit(body, body.move.length());
        }
        boolean still = body.isSlow(body.velocity.length(), body.spin.length(), 1)
                && body.isSlow(body.move.length(), body.moveTurn.pace(), settings.seconds);
        body.writeRow();
        body.clearLoads();
        scene.moved(body, body.move.x, body.move.y, body.move.z);
        return still;
    }

    private float[] rowsOf(int lane, int patch) {
        return patch == 0 ? rows : furtherRows[lane];
    }

    private static int startOf(int lane, int patch) {
        return PatchRows.LENGTH * (patch == 0 ? lane : patch - 1);
    }

    private void weighOnGround(Body character) {
        if (scene.bodyOf(CharacterRow.ground(character)) instanceof SolidBody ground
                && ground.isDynamic()
                && ground.index > 0) {
            ground.push(
                    false,
                    weight.set(settings.gravityX, settings.gravityY, settings.gravityZ)
                            .scale(character.gravityScale * CharacterRow.massOn(character, ground)),
                    foot.set(
                            CharacterRow.foot(character, 0),
                            CharacterRow.foot(character, 1),
                            CharacterRow.foot(character, 2)));
        }
    }
}
