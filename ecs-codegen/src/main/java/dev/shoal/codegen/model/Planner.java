package dev.shoal.codegen.model;

/** Decides how jobs run. */
public interface Planner {
    /** For a compiler that shows no method bodies. */
    Planner WITHOUT_TREES =
            system -> system.job().filter(job -> !job.takesChunks()).isPresent()
                    ? new JobPlan.Scalar("the compiler is not javac")
                    : new JobPlan.AsWritten();

    JobPlan plan(SystemModel system);

    /** In the last round: reports what must fail the build. After it, no plan is used. */
    default void finish() {}
}
