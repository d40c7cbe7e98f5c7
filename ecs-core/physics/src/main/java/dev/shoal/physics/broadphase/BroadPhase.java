package dev.shoal.physics.broadphase;

import java.util.function.LongConsumer;

/** Keeps a tree for each kind of body, and for each moving shape a list of the shapes that are near it. */
public final class BroadPhase {
    /** A moving proxy's margin, as a share of its shortest side and at most. */
    private static final double MARGIN_SHARE = 0.25;

    private static final double MAX_MARGIN = 0.2;

    public final BoxTree statics = new BoxTree();
    public final BoxTree kinematics = new BoxTree();
    public final BoxTree dynamics = new BoxTree();

    private final SlotTable<Proxy> proxies = new SlotTable<>(Proxy::new);
    private final SlotTable<BoxTree.Node> leaves = new SlotTable<>(BoxTree.Node::new);
    private final LongConsumer charge;

    public BroadPhase(LongConsumer charge) {
        this.charge = charge;
    }

    public Proxy proxy(int id) {
        return proxies.get(id);
    }

    /** Makes a proxy cover a box, in a tree. If it has to move for that, it also covers the expected move of the box. */
    public void place(Proxy proxy, BoxTree tree, Box box, double moveX, double moveY, double moveZ) {
        double looseGirth = 2 * (box.girth() + Math.abs(moveX) + Math.abs(moveY) + Math.abs(moveZ)) + 1;
        if (tree.equals(proxy.tree) && proxy.contains(box) && proxy.girth() < looseGirth) {
            return;
        }
        remove(proxy);
        proxy.set(box);
        if (!tree.equals(statics)) {
            double margin = Math.min(MAX_MARGIN, MARGIN_SHARE * Math.min(box.highX - box.lowX, box.highY - box.lowY));
            double depth = box.highZ > box.lowZ ? margin : 0;
            proxy.sweep(margin, margin, depth);
            proxy.sweep(-margin, -margin, -depth);
            proxy.sweep(moveX, moveY, moveZ);
            statics.query(proxy, proxy.near);
        }
        int staticNeighbours = proxy.near.size();
        kinematics.query(proxy, proxy.near);
        dynamics.query(proxy, proxy.near);
        for (int i = staticNeighbours; i < proxy.near.size(); i++) {
            Proxy neighbour = proxies.get(proxy.near.get(i));
            neighbour.near.addToSet(proxy.id);
            if (neighbour.near.size() > neighbour.charged) {
                prune(neighbour);
            }
        }
        if (tree.equals(statics)) {
            proxy.near.truncate(0);
        }
        proxy.near.sort();
        chargeFor(proxy);
        BoxTree.Node leaf = leaves.get(proxy.id);
        leaf.set(proxy);
        tree.insert(leaf);
        proxy.tree = tree;
    }

    /** Other proxies' lists may go on naming it. */
    public void remove(Proxy proxy) {
        if (proxy.tree != null) {
            proxy.tree.remove(leaves.get(proxy.id));
            proxy.tree = null;
            proxy.near.truncate(0);
        }
    }

    /** Drops the neighbours that have gone. One that is just being placed has no tree yet, so only boxes are compared. */
    private void prune(Proxy proxy) {
        int kept = 0;
        for (int i = 0; i < proxy.near.size(); i++) {
            if (proxies.get(proxy.near.get(i)).overlaps(proxy)) {
                proxy.near.set(kept++, proxy.near.get(i));
            }
        }
        proxy.near.truncate(kept);
        chargeFor(proxy);
    }

    /** Leaves room for half as many again, so that pruning costs each addition a constant time. */
    private void chargeFor(Proxy proxy) {
        int wanted = proxy.near.size() * 3 / 2 + 2;
        if (wanted > proxy.charged) {
            charge.accept(2L * Integer.BYTES * (wanted - proxy.charged));
            proxy.charged = wanted;
        }
    }
}
