package dev.shoal.codegen.vectorize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts a graph's live nodes in order, and gives an array to each that passes between steps. Loads and gathers come as
 * late as they can, so that few arrays are in use at once. Every requirement comes before the first store.
 */
final class Schedule {
    final List<Step> steps = new ArrayList<>();

    private final Map<Node, Set<Node>> readers = new HashMap<>();
    private final Map<Node, Stages.Stage> stages = new HashMap<>();
    private final Set<Node> placed = new HashSet<>();
    private final Map<Node, Integer> slots = new HashMap<>();
    private int slotCount;

    sealed interface Step {}

    record Loop(Stages.Stage stage) implements Step {}

    record Single(Node node) implements Step {}

    record Open(Node when, List<Node> phis) implements Step {}

    record Close(List<Node> phis) implements Step {}

    Schedule(List<Node> top) {
        within(top).filter(Schedule::isRoot).forEach(this::keep);
        place(top);
        allocate();
    }

    int slotOf(Node node) {
        return requireNonNull(slots.get(node));
    }

    int slotCount() {
        return slotCount;
    }

    private static boolean isRoot(Node node) {
        return node.risky
                || node.kind == Node.Kind.REQUIRE
                || node.kind == Node.Kind.WHEN
                || node.kind == Node.Kind.STORE;
    }

    /** The nodes of a block and of the blocks in it, with their parts. */
    private static Stream<Node> within(List<Node> block) {
        return block.stream()
                .flatMap(node -> Stream.of(Stream.of(node), node.parts.stream(), within(node.body))
                        .flatMap(each -> each));
    }

    private void keep(Node root) {
        Deque<Node> open = new ArrayDeque<>(List.of(root));
        readers.putIfAbsent(root, new HashSet<>());
        while (!open.isEmpty()) {
            Node node = open.pop();
            for (Node input : node.inputs().toList()) {
                if (!readers.containsKey(input)) {
                    open.push(input);
                }
                readers.computeIfAbsent(input, _ -> new HashSet<>()).add(node);
            }
        }
    }

    private void place(List<Node> block) {
        List<Node> live = block.stream().filter(readers::containsKey).toList();
        List<Node> run = new ArrayList<>();
        for (Node node : live) {
            if (node.isLooped()) {
                run.add(node);
            } else if (node.kind == Node.Kind.WHEN
                    || (node.kind != Node.Kind.STORE && node.inputs().anyMatch(input -> input.varies))) {
                cut(run);
            }
        }
        cut(run);
        live.stream().filter(node -> node.early).forEach(this::ensure);
        live.stream()
                .filter(node -> node.isLooped() || node.kind == Node.Kind.WHEN)
                .forEach(this::ensure);
        live.stream().filter(node -> node.kind != Node.Kind.STORE).forEach(this::ensure);
        live.forEach(this::ensure);
    }

    private void cut(List<Node> run) {
        Stages.cut(List.copyOf(run), node -> requireNonNull(readers.get(node)))
                .forEach(stage -> stage.nodes().forEach(node -> stages.put(node, stage)));
        run.clear();
    }

    private void ensure(Node node) {
        if (node.kind == Node.Kind.CONSTANT || placed.contains(node)) {
            return;
        }
        Stages.Stage stage = stages.get(node);
        if (node.whole != null) {
            ensure(node.whole);
        } else if (stage != null) {
            stage.inputs().forEach(this::ensure);
            steps.add(new Loop(stage));
            placed.addAll(stage.nodes());
        } else if (node.kind == Node.Kind.WHEN) {
            Set<Node> inside = within(List.of(node)).collect(Collectors.toSet());
            within(List.of(node))
                    .filter(readers::containsKey)
                    .flatMap(Node::inputs)
                    .filter(input -> !inside.contains(input))
                    .forEachOrdered(this::ensure);
            List<Node> phis = node.parts.stream().filter(readers::containsKey).toList();
            steps.add(new Open(node, phis));
            place(node.body);
            steps.add(new Close(phis));
        } else {
            node.inputs().forEach(this::ensure);
            steps.add(new Single(node));
        }
        placed.add(node);
    }

    /** A step may write the array of a node that it is the last to read, since it reads each lane first. */
    private void allocate() {
        Map<Node, Integer> lastRead = new HashMap<>();
        IntStream.range(0, steps.size()).forEach(at -> reads(steps.get(at)).forEach(node -> lastRead.put(node, at)));
        Deque<Integer> free = new ArrayDeque<>();
        for (int at = 0; at < steps.size(); at++) {
            int now = at;
            Step step = steps.get(at);
            reads(step)
                    .filter(node -> Objects.equals(lastRead.get(node), now))
                    .toList()
                    .reversed()
                    .forEach(node -> free.push(slotOf(node)));
            List<Node> written = writes(step)
                    .filter(node -> node.varies && !slots.containsKey(node))
                    .toList();
            for (Node node : written) {
                slots.put(node, free.isEmpty() ? slotCount++ : free.pop());
                if (node.kind == Node.Kind.PHI) {
                    slots.put(node.merged(), slotOf(node));
                }
            }
            written.stream()
                    .filter(node -> !lastRead.containsKey(node) && node.kind != Node.Kind.PHI)
                    .forEach(node -> free.push(slotOf(node)));
        }
    }

    private static Stream<Node> reads(Step step) {
        return (switch (step) {
                    case Loop(Stages.Stage stage) -> stage.inputs().stream();
                    case Single(Node node) -> node.inputs();
                    case Open _ -> Stream.<Node>empty();
                    case Close(List<Node> phis) -> phis.stream().map(Node::old);
                })
                .filter(node -> node.varies)
                .distinct();
    }

    private static Stream<Node> writes(Step step) {
        return switch (step) {
            case Loop(Stages.Stage stage) -> stage.outputs().stream();
            case Single(Node node) -> node.parts.stream();
            case Open(Node _, List<Node> phis) -> phis.stream();
            case Close _ -> Stream.empty();
        };
    }
}
