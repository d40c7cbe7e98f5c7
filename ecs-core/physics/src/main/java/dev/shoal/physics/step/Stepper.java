package dev.shoal.physics.step;

import dev.shoal.extension.Host;
import dev.shoal.extension.StateArray;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a step's stages in their order. It is a cache: all that lasts from one step to the next is in the components and two arrays. */
public final class Stepper {
    private final Scene scene;
    private final Settings settings;
    private final Dynamics dynamics;
    private final Batches batches;
    private final Impulses impulses;
    private final SleepingIslands sleeping;
    private final ConstraintGraph graph;
    private final SoftStep solver;
    private final Islands islands = new Islands();
    private final ImpulseRecorder recorder;
    private final Batches.Work collide = this::collide;

    /** Whether a side of any pair notices the other. Threads may race to set it. */
    private boolean anyNotices;

    /** A world's state outside its components. */
    public record State(StateArray<long[]> impulses, StateArray<long[]> sleeping) {
        public static State declare(Host host) {
            return new State(host.longs("impulses"), host.longs("sleeping"));
        }
    }

    public Stepper(Host host, State arrays, Scene scene, Settings settings, Dynamics dynamics, LongConsumer charge) {
        this.scene = scene;
        this.settings = settings;
        this.dynamics = dynamics;
        batches = new Batches(host);
        impulses = new Impulses(new Records(arrays.impulses, charge), dynamics.recordWords());
        sleeping = new SleepingIslands(scene, new Records(arrays.sleeping, charge));
        graph = new ConstraintGraph(scene, dynamics::newContact, charge);
        solver = new SoftStep(graph, impulses, dynamics, batches);
        recorder = new ImpulseRecorder(graph, impulses, islands, sleeping);
    }

    /** Takes in the state. Forces can then be applied. */
    public void begin() {
        scene.refresh();
        impulses.refresh();
        sleeping.refresh(settings);
    }

    /** Wakes the dynamic body that an entity is, or is a part of, and returns it. Null if there is none. */
    public @Nullable Body wake(long entity) {
        Body body = scene.bodyOf(entity);
        if (body == null || !body.isDynamic()) {
            return null;
        }
        sleeping.wake(body);
        return body;
    }

    public void finish(Listener listener) {
        sleeping.wakeNeighbours(impulses.records);
        if (!scene.awake.isEmpty() || impulses.count() > 0) {
            impulses.index();
            findContacts();

            solver.run(settings.subSteps);
            report(listener);
            moveBodies();
            recorder.record();
        }
        scene.flush();
    }

    /** The narrow phase takes the pairs a few batches at a time, while the broad phase has left their objects in the cache. */
    private void findContacts() {
        anyNotices = false;
        graph.begin();
        for (int done = 0; graph.findPairs(batches.roundSize()); done = graph.pairCount) {
            batches.run(done, graph.pairCount, collide);
        }
    }

    private void collide(int from, int to, int thread) {
        for (int i = from, previous = -1; i < to; i++) {
            Contact contact = graph.pairs.get(i);
            contact.readEnds();
            if (contact.told != 0) {
                anyNotices = true;
            }
            int record = impulses.findAfter(previous, contact.a.entity, contact.b.entity);
            previous = record < 0 ? previous : record;
            dynamics.collide(contact, impulses.records.words, record, thread);
            contact.restore(impulses.records.words, record);
        }
    }

    private void report(Listener listener) {
        long[] records = impulses.records.words;
        for (int i = 0; anyNotices && i < graph.pairCount; i++) {
            Contact contact = graph.pairs.get(i);
            contact.told = contact.told != 0 && contact.touches() ? contact.told : 0;
            if (contact.told != 0) {
                int record = impulses.find(contact.a.entity, contact.b.entity);
                long before = record < 0 ? 0 : records[record + Contact.FLAGS];
                if (record >= 0) {
                    impulses.markContinued(record, contact.told);
                }
                for (int side = Contact.TOLD_A; side <= Contact.TOLD_B; side++) {
                    if ((contact.told & side) != 0) {
                        listener.touched(contact, side == Contact.TOLD_A, (before & side) == 0);
                    }
                }
            }
        }
        for (int record = 0, at = 0; record < impulses.count(); record++, at += impulses.recordWords) {
            if ((impulses.ended(record) & Contact.TOLD_A) != 0) {
                listener.parted(records[at + Contact.BODY_A], records[at + Contact.BODY_B]);
            }
            if ((impulses.ended(record) & Contact.TOLD_B) != 0) {
                listener.parted(records[at + Contact.BODY_B], records[at + Contact.BODY_A]);
            }
        }
        for (int i = 0; i < graph.joints.size(); i++) {
            if (graph.joints.get(i).broken) {
                listener.broke(graph.joints.get(i));
            }
        }
    }

    /** Kinematic bodies move first and bullets last, so that a body is swept only against those that have reached their ends. */
    private void moveBodies() {
        islands.reset(graph.bodies.size());
        for (int i = 0; i < graph.kinematics.size(); i++) {
            move(graph.kinematics.get(i));
        }
        for (int index = 1; index < graph.bodies.size(); index++) {
            Body body = graph.bodies.get(index);
            if (body.isDynamic() && !body.bullet) {
                move(body);
            }
        }
        for (int i = 0; i < graph.bullets.size(); i++) {
            move(graph.bullets.get(i));
        }
    }

    private void move(Body body) {
        boolean still = dynamics.move(body) && body.isDynamic() && !body.neverSleeps;
        body.stillTicks = still ? Math.min(scene.stillTicks(body), Integer.MAX_VALUE - 1) + 1 : 0;
        scene.keepAwake(body);
        if (still && body.stillTicks >= Tolerances.SECONDS_TO_SLEEP / settings.seconds) {
            islands.markReady(body.index);
        }
    }
}
