package dev.shoal.codegen.vectorize;

import com.palantir.javapoet.CodeBlock;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Java with holes. Its arguments are JavaPoet's, and under {@code $L} also nodes and other expressions. */
record Expr(String format, List<Object> arguments) {
    static Expr of(String format, Object... arguments) {
        return new Expr(format, List.of(arguments));
    }

    static Expr list(List<?> items) {
        return new Expr(String.join(", ", Collections.nCopies(items.size(), "$L")), List.copyOf(items));
    }

    Stream<Node> nodes() {
        return arguments.stream()
                .flatMap(each -> each instanceof Node node
                        ? Stream.of(node)
                        : each instanceof Expr inner ? inner.nodes() : Stream.empty());
    }

    boolean varies() {
        return nodes().anyMatch(node -> node.varies);
    }

    CodeBlock render(Function<Node, CodeBlock> names) {
        return CodeBlock.of(
                format,
                arguments.stream()
                        .map(each -> each instanceof Node node
                                ? names.apply(node)
                                : each instanceof Expr inner ? inner.render(names) : each)
                        .toArray());
    }
}
