package dev.shoal.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs benchmarks with the user's options. A pattern among those takes the place of the suite's own. */
record Jmh(Options given) {
    /** Libraries take turns, one fork each a round, so that a slow minute on the machine does not fall on one alone. */
    Times run(String pattern, int rounds, UnaryOperator<ChainedOptionsBuilder> extras) {
        return Stream.generate(() -> round(pattern, extras))
                .limit(given.getForkCount().hasValue() ? 1 : rounds)
                .reduce(new Times(List.of()), Times::and);
    }

    private Times round(String pattern, UnaryOperator<ChainedOptionsBuilder> extras) {
        List<String> flags = new ArrayList<>(
                List.of("-Xms4g", "-Xmx4g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch", "-Ddominion.show-banner=false"));
        flags.addAll(given.getJvmArgsPrepend().orElse(List.of()));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .forks(given.getForkCount().orElse(1))
                .jvmArgsPrepend(flags.toArray(String[]::new))
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true);
        try {
            return new Times(new Runner(extras.apply(isWhole() ? options.include(pattern) : options)
                            .build())
                    .run());
        } catch (RunnerException e) {
            throw new IllegalStateException("JMH stopped: " + e, e);
        }
    }

    boolean isWhole() {
        return given.getIncludes().isEmpty();
    }
}
