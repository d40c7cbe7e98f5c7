package dev.shoal.codegen.vectorize;

import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.Parameter;
import java.util.List;

/** What an expression of the source comes to. */
sealed interface Val {
    /** A value of one of the {@link Type}s. */
    record Words(List<Word> axes) implements Val {
        Words(Word only) {
            this(List.of(only));
        }

        Word only() {
            return axes.getFirst();
        }
    }

    /** An object that is the same for the whole chunk, and does not change. */
    record Shared(Node node) implements Val {}

    /** A component of the loop's entity. */
    record Row(Node place, Parameter.View view, Declaration component) implements Val {}

    /** The loop's entity. */
    record Self() implements Val {}

    /** A parameter through which each entity would have an effect of its own. */
    record Barred(String name) implements Val {}

    /** What a void method gives, and what a variable has before it is assigned. */
    record Nothing() implements Val {}

    default List<Word> words() {
        if (this instanceof Words words) {
            return words.axes;
        }
        throw new Unsupported("a value that is no number, vector, boolean or enum");
    }
}
