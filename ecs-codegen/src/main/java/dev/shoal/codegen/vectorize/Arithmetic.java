package dev.shoal.codegen.vectorize;

import static java.util.Objects.requireNonNull;

import dev.shoal.codegen.vectorize.graph.Graph;
import dev.shoal.codegen.vectorize.graph.GraphNode;
import dev.shoal.codegen.vectorize.graph.LaneType;
import dev.shoal.codegen.vectorize.graph.NodeType;
import dev.shoal.math.Fix;
import dev.shoal.runtime.Registers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Exact, branch-free arithmetic on whole numbers held in doubles, using only operations that the JIT vectorises. Those
 * include no comparison or selection, so both are built from absolute values and products.
 *
 * <p>Each operation also derives a bound on its result's magnitude from its operands' bounds, a simple form of interval
 * arithmetic. The generated code checks the bounds at run time.
 */
sealed class Arithmetic permits LongArithmetic {

    private static final double EXACT_PRODUCT = 0x1p53;
    private static final double ONE = (double) Fix.ONE.raw();

    /** The magic number 1.5 * 2^52. Adding and then subtracting it rounds to a whole number, with ties to even. */
    private static final String ROUNDER = "0x1.8p52";

    final Word zero;
    final Word one;
    /** The type of the nodes that hold whole numbers. */
    final NodeType type;

    final Graph graph;

    private final Map<GraphNode, GraphNode> squaresOfLength = new HashMap<>();

    Arithmetic(Graph graph, NodeType type) {
        this.graph = graph;
        this.type = type;
        zero = constant(0);
        one = constant(1);
    }

    /** Called before a step that only whole numbers in doubles can take. */
    void requireDoubles() {}

    final Word constant(long value) {
        return new Word(
                graph.constant(type, value), graph.constant(type == NodeType.LONG ? 0 : Math.abs((double) value)));
    }

    /** For a node that is the same in all lanes. */
    Word uniform(GraphNode value) {
        return new Word(value, graph.formula("Math.abs($L)", value));
    }

    /** Returns a word's value, and adds a run-time check that its bound is small enough for it to be exact. */
    GraphNode exact(Word word) {
        graph.require(word.bound(), Graph.EXACT);
        return word.value();
    }

    /** The result of an operation of Java's on an integer type. */
    Word within(Word word, LaneType integer) {
        if (integer.limit < Graph.EXACT) {
            graph.require(word.bound(), integer.limit);
        }
        return word;
    }

    /** Adds a run-time check that a word fits a narrow field. A bound is loose, so if it is too large the lanes are looked at. */
    void requireNarrow(Word word) {
        if (!word.bound().isAtMost(Integer.MAX_VALUE)) {
            graph.require(graph.kernel(0, "overflows", graph.inLanes(exact(word)), word.bound()), 0);
        }
    }

    Word add(Word a, Word b) {
        return new Word(graph.formula("$L + $L", a.value(), b.value()), sum(a.bound(), b.bound()));
    }

    Word subtract(Word a, Word b) {
        return new Word(graph.formula("$L - $L", a.value(), b.value()), sum(a.bound(), b.bound()));
    }

    Word negate(Word a) {
        return subtract(zero, a);
    }

    Word abs(Word a) {
        return new Word(graph.formula("Math.abs($L)", a.value()), a.bound());
    }

    Word multiplyWhole(Word a, Word b) {
        return new Word(graph.formula("$L * $L", a.value(), b.value()), product(a, b));
    }

    /**
     * As {@code Fix.times}. The division by 2^16 is applied to a factor that is the same in all lanes, if there is one,
     * so that it is computed once.
     */
    Word multiply(Word a, Word b) {
        GraphNode bound = graph.formula("$L / $L + 1", product(a, b), ONE);
        boolean swap = !a.value().varies;
        GraphNode scaled = graph.formula("$L * $L", (swap ? a : b).value(), 1 / ONE);
        return new Word(round(graph.formula("$L * $L", (swap ? b : a).value(), scaled)), bound);
    }

    Word toFix(Word whole) {
        return multiplyWhole(whole, constant(Fix.ONE.raw()));
    }

    /**
     * Divides, rounding to nearest. A zero divisor gives infinity or NaN, which fails the check of the bound, so the
     * job's own method runs and throws.
     */
    Word divideWhole(Word a, Word b) {
        requireDoubles();
        GraphNode active = graph.active();
        GraphNode divisor =
                exact(active == null || !b.value().varies ? b : select(new Word(active, one.bound()), b, one));
        GraphNode quotient = round(graph.formula("$L / $L", exact(a), divisor));
        GraphNode bound = divisor.varies
                ? graph.kernel(0, "measure", quotient)
                : graph.formula("$L / Math.abs($L) + 1", a.bound(), divisor);
        bound.risky = true;
        graph.require(bound, Graph.EXACT);
        return new Word(quotient, bound);
    }

    Word floor(Word fix) {
        return new Word(
                graph.formula("Math.floor($L)", graph.formula("$L * $L", exact(fix), 1 / ONE)),
                graph.formula("$L / $L + 1", fix.bound(), ONE));
    }

    Word ceil(Word fix) {
        requireDoubles();
        return negate(floor(negate(fix)));
    }

    Word min(Word a, Word b) {
        return extreme(a, b, "-");
    }

    Word max(Word a, Word b) {
        return extreme(a, b, "+");
    }

    /**
     * Gives 1 if {@code a < b}, and otherwise 0. For the whole number {@code d = b - a}, {@code |d| - |d - 1|} is 1 if
     * d is at least 1, and otherwise -1.
     */
    Word less(Word a, Word b) {
        requireDoubles();
        if (squaresOfLength.containsKey(a.value()) && !b.value().varies) {
            return shorter(a, exact(b));
        } else if (squaresOfLength.containsKey(b.value()) && !a.value().varies) {
            return not(shorter(b, graph.formula("$L + 1", exact(a))));
        }
        GraphNode gap = graph.formula("$L - $L", exact(b), exact(a));
        GraphNode sign = graph.formula(
                "$L - $L",
                graph.formula("Math.abs($L)", gap),
                graph.formula("Math.abs($L)", graph.formula("$L - 1", gap)));
        return mask(graph.formula("$L + 0.5", graph.formula("$L * 0.5", sign)));
    }

    Word differs(Word a, Word b) {
        return less(zero, abs(subtract(a, b)));
    }

    Word not(Word a) {
        return a.value().is(0)
                ? one
                : a.value().is(1) ? zero : mask(graph.formula(a.value().type, "1 - $L", a.value()));
    }

    Word and(Word a, Word b) {
        return mask(graph.formula(typeOf(a, b), "$L * $L", a.value(), b.value()));
    }

    Word or(Word a, Word b) {
        return select(a, one, b);
    }

    Word select(Word mask, Word ifSet, Word ifClear) {
        requireDoubles();
        if (ifSet.equals(ifClear)) {
            return ifSet;
        } else if (ifSet.equals(one) && ifClear.equals(zero)) {
            return mask;
        }
        NodeType in = typeOf(mask, ifSet, ifClear);
        if (ifClear.equals(zero)) {
            return new Word(graph.formula(in, "$L * $L", mask.value(), ifSet.value()), ifSet.bound());
        }
        GraphNode change = graph.formula(
                in, "$L * $L", mask.value(), graph.formula(in, "$L - $L", ifSet.value(), ifClear.value()));
        return new Word(graph.formula(in, "$L + $L", ifClear.value(), change), larger(ifSet.bound(), ifClear.bound()));
    }

    /** As {@code Vec3.length}, step for step. */
    Word length(List<Word> axes) {
        GraphNode squares = squares(axes);
        GraphNode length = round(graph.formula("Math.sqrt($L)", squares));
        squaresOfLength.put(length, squares);
        return new Word(length, axes.stream().map(Word::bound).reduce(this::sum).orElseThrow());
    }

    /**
     * Compares a length with a limit that all lanes share, by its sum of squares, which saves the square root. The gap
     * between two such sums is whole but may be too large for {@link #less}. {@code x + |x|} is exact at any size.
     */
    private Word shorter(Word length, GraphNode limit) {
        GraphNode least = graph.formula("$T.squaresToReach($L)", Registers.class, limit);
        GraphNode gap =
                twiceIfPositive(graph.formula("$L - $L", least, requireNonNull(squaresOfLength.get(length.value()))));
        return mask(graph.formula("1 - $L", graph.formula("$L * 0.5", twiceIfPositive(graph.formula("1 - $L", gap)))));
    }

    private GraphNode twiceIfPositive(GraphNode x) {
        return graph.formula("$L + $L", x, graph.formula("Math.abs($L)", x));
    }

    /** As {@code Vec3.normalise}, step for step. */
    List<Word> normalise(List<Word> axes) {
        GraphNode factor = graph.formula(
                "$L / $L", ONE, graph.formula("Math.sqrt($L)", graph.formula("$L + 0x1p-80", squares(axes))));
        return axes.stream()
                .map(axis -> new Word(round(graph.formula("$L * $L", axis.value(), factor)), graph.constant(ONE)))
                .toList();
    }

    private GraphNode squares(List<Word> axes) {
        requireDoubles();
        graph.require(axes.stream().map(Word::bound).reduce(this::sum).orElseThrow(), Graph.EXACT);
        return axes.stream()
                .map(axis -> graph.formula("$L * $L", axis.value(), axis.value()))
                .reduce(this::sum)
                .orElseThrow();
    }

    private Word extreme(Word a, Word b, String sign) {
        GraphNode gap = graph.formula("Math.abs($L)", graph.formula("$L - $L", a.value(), b.value()));
        GraphNode twice = graph.formula("$L $L $L", graph.formula("$L + $L", a.value(), b.value()), sign, gap);
        Word result = new Word(graph.formula("$L * 0.5", twice), larger(a.bound(), b.bound()));
        graph.require(result.bound(), Graph.EXACT);
        return result;
    }

    private GraphNode product(Word a, Word b) {
        GraphNode bound = graph.formula("$L * $L", a.bound(), b.bound());
        graph.require(bound, EXACT_PRODUCT - 1);
        return bound;
    }

    private GraphNode round(GraphNode value) {
        return graph.formula("$L - $L", graph.formula("$L + $L", value, ROUNDER), ROUNDER);
    }

    Word mask(GraphNode value) {
        requireDoubles();
        return new Word(value, one.bound());
    }

    /** A comparison of floats gives its mask in floats. Logic on such masks stays in floats, which have twice the lanes. */
    private static NodeType typeOf(Word... words) {
        return Stream.of(words).anyMatch(word -> word.value().type == NodeType.FLOAT)
                        && Stream.of(words)
                                .allMatch(word -> word.value().type == NodeType.FLOAT
                                        || (word.bound().isAtMost(1) && !word.value().varies))
                ? NodeType.FLOAT
                : NodeType.DOUBLE;
    }

    private GraphNode sum(GraphNode a, GraphNode b) {
        return graph.formula("$L + $L", a, b);
    }

    private GraphNode larger(GraphNode a, GraphNode b) {
        return a.equals(b) || b.is(0) ? a : a.is(0) ? b : graph.formula("Math.max($L, $L)", a, b);
    }
}
