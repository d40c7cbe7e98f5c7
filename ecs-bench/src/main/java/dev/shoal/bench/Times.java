package dev.shoal.bench;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;

/** The results of one JMH run. A benchmark that did not run gives NaN, and so does every figure made from it. */
record Times(Collection<RunResult> results) {
    private static final List<String> PEERS = List.of("artemis", "dominion", "ashley");

    /** The mean time of the benchmark method that ran with these parameter values. */
    double nanos(String method, String... values) {
        return find(method, values).map(run -> run.getPrimaryResult().getScore()).orElse(Double.NaN);
    }

    /** The time of the fastest peer. */
    double best(String method, String... values) {
        return PEERS.stream()
                .mapToDouble(peer -> nanos(method, Stream.concat(Stream.of(peer), Stream.of(values)).toArray(String[]::new)))
                .min()
                .orElseThrow();
    }

    double allocatedBytes(String method, String... values) {
        return find(method, values).map(run -> run.getSecondaryResults().get("gc.alloc.rate.norm")).map(result -> result.getScore()).orElse(Double.NaN);
    }

    private Optional<RunResult> find(String method, String... values) {
        return results.stream()
                .filter(run -> run.getParams().getBenchmark().endsWith("." + method))
                .filter(run -> run.getParams().getParamsKeys().stream().map(run.getParams()::getParam).toList().containsAll(List.of(values)))
                .findFirst();
    }
}
