package dev.shoal.physics2d.solver;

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
import dev.shoal.physics2d.collide.ContactMaker;
import dev.shoal.physics2d.collide.FlatSweeps;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatContact;
import dev.shoal.physics2d.model.FlatJoint;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The arithmetic of a step in the plane. */
public final class FlatDynamics implements Dynamics {

    private final Scene scene;
    private final Settings settings;
    private final Motions motions = new Motions();
    private final Sweeps sweeps;

    /** One of each for each thread. */
    private final List<ContactMaker> contactMakers;

    private final List<JointSolver> jointSolvers;
    private final Pins pins;

    /** Per lane, the joint if it has rows. */
    private @Nullable FlatJoint[] jointsWithRows = {};

    private ContactLanes lanes;
    private boolean hasJoints;

    public FlatDynamics(Scene scene, Settings settings, int threads) {
        this.scene = scene;
        this.settings = settings;
        sweeps = new FlatSweeps(scene, settings);
        contactMakers = Stream.generate(() -> new ContactMaker(scene, settings))
                .limit(threads)
                .toList();
        jointSolvers = Stream.generate(() -> new JointSolver(motions, settings))
                .limit(threads)
                .toList();
        pins = new Pins(motions, settings);
        lanes = new ContactLanes(0, motions, settings);
    }

    @Override
    public int recordWords() {
        return FlatContact.RECORD_WORDS;
    }

    @Override
    public Contact newContact(Fixture a, Fixture b) {
        return new FlatContact(a, b);
    }

    @Override
    public void collide(Contact contact, long[] records, int at, int thread) {
        FlatContact flat = (FlatContact) contact;
        contactMakers.get(thread).collide(flat, at >= 0);
        if (contact.points > 0) {
            flat.measure();
            Sweeps.notePressing(contact, flat.manifold.leastSeparation());
        }
    }

    @Override
    public void begin(List<Body> bodies, int contacts, int joints) {
        hasJoints = joints > 0;
        for (int index = 1; index < bodies.size(); index++) {
            FlatBody body = (FlatBody) bodies.get(index);

            if (CharacterRow.stands(body)) {
                weighOnGround(body);
            }
        }
        motions.begin(bodies, settings);
        if (contacts > lanes.capacity) {
            lanes = new ContactLanes(contacts + contacts / 2, motions, settings);
        }
        pins.reserve(joints);
        if (joints > jointsWithRows.length) {
            jointsWithRows = new FlatJoint[joints + joints / 2];
        }
    }

    @Override
    public void prepare(Contact contact, int lane, int thread) {
        lanes.prepare((FlatContact) contact, lane);
    }

    @Override
    public void prepare(Joint joint, int lane) {
        FlatJoint flat = (FlatJoint) joint;
        flat.place();
        flat.tune(settings.subSeconds);
        flat.scaleImpulses(settings.subSeconds);
        pins.prepare(flat, lane);
        jointsWithRows[lane] = flat.hasRows ? flat : null;
    }

    @Override
    public void integrateVelocities() {
        motions.integrateVelocities();
    }

    @Override
    public void solveContacts(Pass pass, int fromLane, int toLane, int thread) {
        lanes.solve(pass, fromLane, toLane);
    }

    @Override
    public void solveJoints(Pass pass, int fromLane, int toLane, int thread) {
        for (int lane = fromLane; lane < toLane; lane++) {
            FlatJoint joint = jointsWithRows[lane];
            if (joint != null) {
                jointSolvers.get(thread).solve(pass, joint);
            }
        }
        pins.solve(pass, fromLane, toLane);
    }

    @Override
    public void integratePositions() {
        motions.integratePositions((float) settings.subSeconds, hasJoints);
    }

    @Override
    public void finish(Contact contact, int lane, int thread) {
        lanes.finish((FlatContact) contact, lane);
    }

    @Override
    public void finish(Joint joint, int lane, int thread) {
        FlatJoint flat = (FlatJoint) joint;
        pins.finish(flat, lane);
        flat.scaleImpulses(1 / settings.subSeconds);
        flat.broken = flat.canBreak && jointSolvers.get(thread).breaks(flat);
    }

    @Override
    public boolean move(Body moved) {
        FlatBody body = (FlatBody) moved;
        float[] all = motions.numbers;
        int at = Motions.STRIDE * body.index;
        motions.limitSpeed(at);
        boolean isCharacter = body.character != null;
        body.moveX = isCharacter ? 0 : all[at + Motions.MOVE];
        body.moveY = isCharacter ? 0 : all[at + Motions.MOVE + 1];
        body.moveTurn = all[at + Motions.MOVE + 2];
        if (body.isDynamic() && !isCharacter) {
            sweeps.limit(body, Math.sqrt(body.moveX * body.moveX + body.moveY * body.moveY));
        }
        // Only a force or an impulse of the game's lifts a standing character.
        boolean staysDown = CharacterRow.stands(body) && body.impulseY <= 0 && body.forceY <= 0;
        boolean still = isSlow(body, all[at], all[at + 1], all[at + 2], 1)
                && isSlow(body, body.moveX, body.moveY, body.moveTurn, settings.seconds);
        body.writeRow(all[at], staysDown ? body.velocityY : all[at + 1], all[at + 2]);
        body.clearLoads();
        scene.moved(body, body.moveX, body.moveY, 0);
        return still;
    }

    private static boolean isSlow(FlatBody body, double x, double y, double turn, double seconds) {
        return body.isSlow(Math.sqrt(x * x + y * y), turn, seconds);
    }

    private void weighOnGround(FlatBody character) {
        if (scene.bodyOf(CharacterRow.ground(character)) instanceof FlatBody ground
                && ground.isDynamic()
                && ground.index > 0) {
            double mass = character.gravityScale * CharacterRow.massOn(character, ground);
            double x = mass * settings.gravityX;
            double y = mass * settings.gravityY;
            ground.addForce(
                    x, y, ground.torqueOf(x, y, CharacterRow.foot(character, 0), CharacterRow.foot(character, 1)));
        }
    }
}
