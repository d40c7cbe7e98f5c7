package dev.shoal.physics.step;

import dev.shoal.physics.scene.Joint;

/**
 * The solver's order of work, which is Catto's "Soft Step" ("Solver2D", 2024). Contacts are found once. Each sub-step then has one
 * Gauss-Seidel iteration of soft constraints, a move, and one iteration that relaxes.
 */
final class SoftStep {
    private final ConstraintGraph graph;
    private final Impulses impulses;
    private final Dynamics dynamics;
    private final Batches batches;
    private final Colouring colouring = new Colouring();
    private final Batches.Work prepareContacts = this::prepareContacts;
    private final Batches.Work prepareJoints = this::prepareJoints;
    private final Batches.Work solveContacts = this::solveContacts;
    private final Batches.Work solveJoints = this::solveJoints;
    private final Batches.Work finishContacts = this::finishContacts;
    private final Batches.Work finishJoints = this::finishJoints;
    private Pass pass = Pass.WARM_START;

    SoftStep(ConstraintGraph graph, Impulses impulses, Dynamics dynamics, Batches batches) {
        this.impulses = impulses;
        this.graph = graph;
        this.dynamics = dynamics;
        this.batches = batches;
    }

    void run(int subSteps) {
        colouring.colour(graph);
        dynamics.begin(graph.bodies, colouring.contacts.count(), colouring.joints.count());
        batches.run(0, graph.pairCount, prepareContacts);
        batches.run(0, graph.joints.size(), prepareJoints);
        for (int subStep = 0; subStep < subSteps; subStep++) {
            dynamics.integrateVelocities();
            visitAll(Pass.WARM_START);
            visitAll(Pass.SOLVE);
            dynamics.integratePositions();
            visitAll(Pass.RELAX);
        }
        visitAll(Pass.BOUNCE);
        batches.run(0, graph.pairCount, finishContacts);
        batches.run(0, graph.joints.size(), finishJoints);
    }

    private void visitAll(Pass next) {
        pass = next;
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            if (pass != Pass.BOUNCE) {
                visit(colouring.joints, colour, solveJoints);
            }
            visit(colouring.contacts, colour, solveContacts);
        }
    }

    private void visit(Colouring.Group group, int colour, Batches.Work work) {
        if (colour < Colouring.OVERFLOW) {
            batches.run(group.starts[colour], group.starts[colour + 1], work);
            return;
        }
        for (int i = group.starts[colour]; i < group.starts[colour + 1]; i++) {
            work.run(i, i + 1, 0);
        }
    }

    /** Goes in the graph's order and not the lanes', since that is how the objects lie in memory. */
    private void prepareContacts(int from, int to, int thread) {
        for (int i = from; i < to; i++) {
            if (colouring.contacts.lanes.get(i) >= 0) {
                dynamics.prepare(graph.pairs.get(i), colouring.contacts.lanes.get(i), thread);
            }
        }
    }

    private void prepareJoints(int from, int to, int thread) {
        for (int i = from, record = -1; i < to; i++) {
            Joint joint = graph.joints.get(i);
            record = impulses.findAfter(record, joint.entity, 0);
            joint.restore(impulses.records.words, record);
            dynamics.prepare(joint, colouring.joints.lanes.get(i));
        }
    }

    private void solveContacts(int from, int to, int thread) {
        dynamics.solveContacts(pass, from, to, thread);
    }

    private void solveJoints(int from, int to, int thread) {
        dynamics.solveJoints(pass, from, to, thread);
    }

    private void finishContacts(int from, int to, int thread) {
        for (int i = from; i < to; i++) {
            if (colouring.contacts.lanes.get(i) >= 0) {
                dynamics.finish(graph.pairs.get(i), colouring.contacts.lanes.get(i), thread);
            }
        }
    }

    private void finishJoints(int from, int to, int thread) {
        for (int i = from; i < to; i++) {
            dynamics.finish(graph.joints.get(i), colouring.joints.lanes.get(i), thread);
        }
    }
}
