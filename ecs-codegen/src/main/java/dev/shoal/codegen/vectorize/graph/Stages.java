package dev.shoal.codegen.vectorize.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Loop fission: cuts a run of formulas into loops that are small enough for the JIT to vectorise. Dynamic programming
 * over the cut points minimises the loads and stores between loops, plus a fixed cost for each loop.
 */
final class Stages {
    /** C2 unrolls, and so vectorises, only a small body. Most formulas count one, and a load or a store two. */
    private static final int MAX_SIZE = 38;

    /** The overhead of one loop, counted in loads and stores. */
    private static final int LOOP_COST = 2;

    private Stages() {}

    /** {@code inputs} are the nodes from outside it that it reads, and {@code outputs} its own that others read. */
    record Stage(List<GraphNode> nodes, List<GraphNode> inputs, List<GraphNode> outputs) {
        static Stage of(List<GraphNode> nodes, Function<GraphNode, Set<GraphNode>> readers) {
            Set<GraphNode> own = Set.copyOf(nodes);
            return new Stage(
                    nodes,
                    nodes.stream()
                            .flatMap(GraphNode::inputs)
                            .flatMap(input ->
                                    Stream.concat(input.reread ? input.inputs() : Stream.empty(), Stream.of(input)))
                            .filter(input -> !own.contains(input) && input.kind != GraphNode.Kind.CONSTANT)
                            .distinct()
                            .toList(),
                    nodes.stream()
                            .filter(node -> !own.containsAll(readers.apply(node)))
                            .toList());
        }

        int traffic() {
            return (int) inputs.stream().filter(input -> input.varies).count() + outputs.size();
        }
    }

    /** The source takes each operation through all the axes of a vector. Taking one result at a time is often cheaper. */
    static List<Stage> cut(List<GraphNode> run, Function<GraphNode, Set<GraphNode>> readers) {
        List<Stage> asWritten = cutInOrder(run, readers);
        List<Stage> byResult = cutInOrder(depthFirst(run, readers), readers);
        return costOf(byResult) < costOf(asWritten) ? byResult : asWritten;
    }

    private static int costOf(List<Stage> stages) {
        return stages.stream().mapToInt(stage -> stage.traffic() + LOOP_COST).sum();
    }

    /** Each node that no other of the run reads, after those that it needs and that have not come yet. */
    private static List<GraphNode> depthFirst(List<GraphNode> run, Function<GraphNode, Set<GraphNode>> readers) {
        Set<GraphNode> own = Set.copyOf(run);
        Set<GraphNode> ordered = new LinkedHashSet<>();
        Deque<GraphNode> open = run.stream()
                .filter(node -> Collections.disjoint(own, readers.apply(node)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            open.getFirst()
                    .inputs()
                    .filter(input -> own.contains(input) && !ordered.contains(input))
                    .findFirst()
                    .ifPresentOrElse(open::push, () -> ordered.add(open.pop()));
        }
        return List.copyOf(ordered);
    }

    private static List<Stage> cutInOrder(List<GraphNode> run, Function<GraphNode, Set<GraphNode>> readers) {
        int[] cost = new int[run.size() + 1];
        int[] start = new int[run.size() + 1];
        for (int end = 1; end <= run.size(); end++) {
            cost[end] = Integer.MAX_VALUE;
            for (int from = end - 1; from >= Math.max(0, end - MAX_SIZE); from--) {
                int traffic = Stage.of(run.subList(from, end), readers).traffic();
                if (run.subList(from, end).stream().mapToInt(Stages::size).sum() + 2 * traffic <= MAX_SIZE
                        && cost[from] + traffic + LOOP_COST < cost[end]) {
                    cost[end] = cost[from] + traffic + LOOP_COST;
                    start[end] = from;
                }
            }
        }
        List<Stage> stages = new ArrayList<>();
        for (int end = run.size(); end > 0; end = start[end]) {
            stages.add(Stage.of(run.subList(start[end], end), readers));
        }
        return stages.reversed();
    }

    /** C2 counts a product of longs as eleven operations. */
    private static int size(GraphNode node) {
        return node.readsBlock()
                ? 2
                : node.type == NodeType.LONG && node.expr.format().contains("*") ? 11 : 1;
    }
}
