package dev.shoal.stage.launch;

import dev.shoal.world.SystemTimer;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Adds up the time of each system. */
final class Timings implements SystemTimer {
    private final Map<Class<?>, LongSummaryStatistics> systems = new LinkedHashMap<>();

    @Override
    public void ran(Class<?> system, long nanos) {
        systems.computeIfAbsent(system, _ -> new LongSummaryStatistics()).accept(nanos);
    }

    void print(PrintWriter out) {
        out.printf(Locale.ROOT, "%-10s %8s %10s %12s%n", "system", "runs", "total ms", "mean micros");
        systems.forEach((system, times) -> out.printf(
                Locale.ROOT,
                "%-10s %8d %10.1f %12.1f%n",
                system.getSimpleName(),
                times.getCount(),
                times.getSum() / 1e6,
                times.getAverage() / 1e3));
    }
}
