package dev.shoal.rts.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads {@code .map} and {@code .scen} files. What is wrong is an {@link IOException} that names the file and the line. */
public final class MovingAi {
    private static final long MAX_BYTES = 64 << 20;
    private static final String OPEN = ".GS";
    private static final String BLOCKED = "@OTW";

    /** A bucket, the map's name, which may have spaces, its size, the two cells and the length. */
    private static final Pattern SCENARIO =
            Pattern.compile("\\d+\\s+.*?" + "\\s+(\\d{1,9})".repeat(6) + "\\s+(\\d{1,9}(?:\\.\\d*)?(?:[eE][+-]?\\d)?)");

    private static final int MAX_SCENARIO_LENGTH = 1000;

    private final Path file;
    private final List<String> lines;

    private MovingAi(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES)) {
            throw new IOException(file + ": it must be a file of up to " + MAX_BYTES + " bytes");
        }
        String text = new String(Files.readAllBytes(file), UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new IOException(file + ": it is not ASCII or UTF-8 text");
        }
        lines = text.replaceFirst("^\uFEFF", "").lines().map(String::strip).toList();
    }

    public static Survey.Plan readMap(Path file) throws IOException {
        MovingAi reader = new MovingAi(file);
        int first = IntStream.range(0, reader.lines.size())
                        .filter(i -> reader.lines.get(i).equalsIgnoreCase("map"))
                        .findFirst()
                        .orElse(-1)
                + 1;
        if (first == 0) {
            throw reader.refusal(0, "a map begins with the lines type, height, width and map");
        }
        int width = reader.size("width", first);
        int height = reader.size("height", first);
        List<Boolean> open = new ArrayList<>();
        for (int line = first; line < reader.lines.size(); line++) {
            String row = reader.lines.get(line);
            if (!row.isEmpty()
                    && (row.length() != width
                            || open.size() == width * height
                            || !row.chars().allMatch(cell -> (OPEN + BLOCKED).indexOf(cell) >= 0))) {
                throw reader.refusal(
                        line,
                        "the map has " + height + " rows, each " + width + " of the characters " + OPEN + BLOCKED);
            }
            row.chars().forEach(cell -> open.add(OPEN.indexOf(cell) >= 0));
        }
        if (open.size() < width * height) {
            throw reader.refusal(
                    reader.lines.size() - 1,
                    "the map ends after " + open.size() / width + " of its " + height + " rows");
        }
        return new Survey.Plan(width, height, open);
    }

    public static List<Scenario> readScenarios(Path file, Survey.Plan plan) throws IOException {
        MovingAi reader = new MovingAi(file);
        List<Scenario> scenarios = new ArrayList<>();
        for (int line = 0; line < reader.lines.size(); line++) {
            String text = reader.lines.get(line);
            if (!text.isEmpty() && !(scenarios.isEmpty() && text.matches("(?i)version\\s+1(\\.0)?"))) {
                scenarios.add(reader.scenario(line, plan));
            }
        }
        if (scenarios.isEmpty()) {
            throw new IOException(file + ": it has no scenario");
        }
        return scenarios;
    }

    private Scenario scenario(int line, Survey.Plan plan) throws IOException {
        Matcher fields = SCENARIO.matcher(lines.get(line));
        if (lines.get(line).length() > MAX_SCENARIO_LENGTH || !fields.matches()) {
            throw refusal(
                    line,
                    "a scenario is a bucket, a map, its width and height, the start's x and y, the goal's x and y, and a length");
        }
        int[] numbers = IntStream.rangeClosed(1, 6)
                .map(group -> Integer.parseInt(fields.group(group)))
                .toArray();
        if (numbers[0] != plan.width() || numbers[1] != plan.height()) {
            throw refusal(
                    line,
                    "it is for a map of " + numbers[0] + " by " + numbers[1] + ", not " + plan.width() + " by "
                            + plan.height());
        } else if (!plan.isOpen(numbers[2], numbers[3]) || !plan.isOpen(numbers[4], numbers[5])) {
            throw refusal(line, "its start or its goal is blocked or outside this map");
        }
        return new Scenario(
                line + 1,
                Vec2i.of(numbers[2], numbers[3]),
                Vec2i.of(numbers[4], numbers[5]),
                Double.parseDouble(fields.group(7)));
    }

    private int size(String name, int header) throws IOException {
        for (int line = 0; line < header; line++) {
            String[] words = lines.get(line).split("\\s+", -1);
            if (words[0].equalsIgnoreCase(name)) {
                int size = words.length == 2 && words[1].matches("\\d{1,9}") ? Integer.parseInt(words[1]) : 0;
                if (size < 1 || size > Terrain.MAX_SIDE) {
                    throw refusal(line, "the " + name + " must be from 1 to " + Terrain.MAX_SIDE);
                }
                return size;
            }
        }
        throw refusal(header - 1, "the " + name + " is missing before this");
    }

    private IOException refusal(int line, String cause) {
        return new IOException(file + ", line " + (line + 1) + ": " + cause);
    }
}
