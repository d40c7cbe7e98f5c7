package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageSizeTest {
    private static final int MAX_LINES = 3000;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ecs-core",
                "ecs-core/physics",
                "ecs-codegen",
                "ecs-codegen/tables",
                "ecs-lockstep",
                "ecs-net",
                "ecs-net/relay",
                "ecs-net/inspector"
            })
    void noPackageHasOutgrownOneJob(String module) throws IOException {
        Map<Path, Integer> lines = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Path.of("../..", module, "src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                lines.merge(file.getParent(), Files.readAllLines(file).size(), Integer::sum);
            }
        }
        assertThat(lines)
                .isNotEmpty()
                .allSatisfy(
                        (folder, count) -> assertThat(count).as("%s", folder).isLessThanOrEqualTo(MAX_LINES));
    }
}
