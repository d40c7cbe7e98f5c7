package dev.shoal.levels;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Levels that are not part of the project. {@code SHOAL_LEVELS} names their folder, and a test that needs one is skipped without it. */
final class TestLevels {
    private TestLevels() {}

    static Path find(String name) {
        Path file = name.equals("keep.obj")
                ? Path.of("../../examples/dungeon/simulation/src/main/levels", name)
                : Path.of(System.getenv().getOrDefault("SHOAL_LEVELS", "../../../shared/levels"), name);
        Assumptions.assumeTrue(Files.exists(file), () -> file + " is missing");
        return file;
    }
}
