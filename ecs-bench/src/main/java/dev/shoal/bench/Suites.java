package dev.shoal.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** The command line: a folder for the results, a suite, and arguments for JMH. */
public final class Suites {
    private Suites() {}

    public static void main(String[] args) throws IOException {
        Optional<Suite> suite = Stream.of(Suite.values())
                .filter(each -> args.length > 1 && each.toString().equals(args[1]))
                .findFirst();
        if (suite.isEmpty()) {
            refuse("Usage: ecs-bench/run SUITE [JMH arguments], where SUITE is one of " + List.of(Suite.values()));
            return;
        }
        Map<String, Double> figures = new LinkedHashMap<>();
        try {
            suite.get().measure(new Jmh(new CommandLineOptions(Arrays.copyOfRange(args, 2, args.length))), figures);
        } catch (IllegalArgumentException lack) {
            refuse(String.valueOf(lack.getMessage()));
        } catch (CommandLineOptionException e) {
            refuse("JMH refuses these arguments: " + e.getMessage());
        }
        figures.values().removeIf(figure -> !Double.isFinite(figure));
        System.out.println();
        figures.forEach((name, figure) -> System.out.printf(Locale.ROOT, "%-32s %12.2f%n", name, figure));
        Files.writeString(Path.of(args[0], suite.get() + ".svg"), Chart.of(figures));
        Files.writeString(
                Path.of(args[0], suite.get() + ".json"),
                figures.entrySet().stream()
                        .map(figure -> String.format(Locale.ROOT, "  \"%s\": %.3f", figure.getKey(), figure.getValue()))
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
    }

    private static void refuse(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
