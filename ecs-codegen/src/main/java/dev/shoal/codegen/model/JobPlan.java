package dev.shoal.codegen.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.util.List;

/** How a system's job is to run. */
public sealed interface JobPlan {
    /** It has no job, or one that takes columns. */
    record AsWritten() implements JobPlan {}

    record Scalar(String why) implements JobPlan {}

    /** {@code parameters} are the positions of the job's that the class's {@code run} takes: for a view, its place. */
    record InLanes(ClassName name, JavaFile file, List<Integer> parameters) implements JobPlan {}
}
