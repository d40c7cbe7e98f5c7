package dev.shoal.codegen.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds nodes in the order of the source, and gives the same one for the same expression. */
final class Graph {
    /** Keeps the generated method well below Java's limit on its size. */
    private static final int MAX_NODES = 4000;

    /** Below so many formulas, to compute a branch in every lane costs less than to ask whether any takes it. */
    private static final int CHEAP_FORMULAS = 20;

    final List<Node> top = new ArrayList<>();

    private final Deque<Branch> branches = new ArrayDeque<>(List.of(new Branch(top, null)));
    private final Map<Double, Node> constants = new HashMap<>();
    private int size;

    /** {@code active} has the lanes that reach it. */
    record Branch(
            List<Node> nodes,
            Map<Expr, Node> known,
            @Nullable Node active) {
        Branch(List<Node> nodes, @Nullable Node active) {
            this(nodes, new HashMap<>(), active);
        }

        boolean isCheap() {
            return nodes.stream().noneMatch(node -> node.risky || node.kind == Node.Kind.WHEN)
                    && nodes.stream().filter(node -> node.varies).count() < CHEAP_FORMULAS;
        }
    }

    Node constant(double value) {
        return constants.computeIfAbsent(
                value, _ -> new Node(Node.Kind.CONSTANT, Expr.of(value < 0 ? "($L)" : "$L", value), false));
    }

    Node formula(String format, Object... arguments) {
        return formula(Expr.of(format, arguments));
    }

    Node formula(Expr expr) {
        return known(expr, () -> new Node(Node.Kind.FORMULA, expr, expr.varies()));
    }

    /** A copy that no other node shares, in every lane even if its source is the same in all. */
    Node spread(Node source) {
        return add(new Node(Node.Kind.FORMULA, Expr.of("$L", source), true));
    }

    /** The registers' method gets an array for each part after these arguments. */
    Node kernel(int parts, String method, Object... arguments) {
        Expr expr = Expr.of("$L($L", method, Expr.list(List.of(arguments)));
        return known(expr, () -> withParts(new Node(Node.Kind.KERNEL, expr, false), parts));
    }

    /** Tells the registers of a gather that every lane makes, so that they can fetch several columns at once. */
    void announce(Node groups, Node column) {
        if (branches.size() == 1) {
            Node announcement = kernel(0, "announce", groups, column);
            announcement.risky = true;
            announcement.early = true;
        }
    }

    Node call(Expr expr, Type result) {
        Node call = add(withParts(new Node(Node.Kind.CALL, expr, false), result.axes()));
        call.mask = active();
        call.result = result;
        call.risky = true;
        return call;
    }

    /** Gives up the chunk if a bound is above a limit, or is no number. */
    void require(Node bound, double limit) {
        if (bound.kind != Node.Kind.CONSTANT || (Double) bound.expr.arguments().getFirst() > limit) {
            Expr test = Expr.of("$L <= $L", bound, Double.toHexString(limit));
            known(test, () -> new Node(Node.Kind.REQUIRE, test, false));
        }
    }

    void store(Object... arguments) {
        add(new Node(Node.Kind.STORE, Expr.of("store($L", Expr.list(List.of(arguments))), false));
    }

    /** The mask of the lanes that reach this point, or null if all do. */
    @Nullable
    Node active() {
        return branches.getFirst().active;
    }

    void open(Node condition) {
        Node outer = active();
        branches.push(new Branch(
                new ArrayList<>(),
                !condition.varies ? outer : outer == null ? condition : formula("$L * $L", outer, condition)));
    }

    Branch close() {
        return branches.pop();
    }

    /** Goes back into a branch that was closed. */
    void reopen(Branch branch) {
        branches.push(branch);
    }

    /** Runs a closed branch in every lane. */
    void inline(Branch branch) {
        branches.getFirst().nodes.addAll(branch.nodes);
        branches.getFirst().known.putAll(branch.known);
    }

    /** Runs a closed branch only if some lane reaches it. */
    Node guard(Branch branch, Node condition) {
        Node when = new Node(
                Node.Kind.WHEN,
                Expr.of("$L != 0", condition.varies ? kernel(0, "any", requireNonNull(branch.active)) : condition),
                false);
        when.body.addAll(branch.nodes);
        return add(when);
    }

    Node phi(Node when, Node merged, Node old) {
        Node phi = new Node(Node.Kind.PHI, Expr.list(List.of(merged, old)), merged.varies);
        phi.whole = when;
        when.parts.add(phi);
        return phi;
    }

    private static Node withParts(Node whole, int count) {
        for (int axis = 0; axis < count; axis++) {
            whole.parts.add(new Node(Node.Kind.PART, Expr.of(""), true));
            whole.parts.getLast().whole = whole;
        }
        return whole;
    }

    private Node known(Expr key, Supplier<Node> make) {
        Node node = branches.stream()
                .map(branch -> branch.known.get(key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> add(make.get()));
        branches.getFirst().known.put(key, node);
        return node;
    }

    private Node add(Node node) {
        if (++size > MAX_NODES) {
            throw new Unsupported("more than " + MAX_NODES + " steps");
        }
        branches.getFirst().nodes.add(node);
        return node;
    }
}
