package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Path ROOT = Path.of("../..");

    @Test
    void everyJavaBlockIsQuotedFromACompiledExample() throws IOException {
        String sources = squeezed(String.join("", read("examples", ".java").values()));
        List<String> blocks = pages().values().stream()
                .flatMap(page ->
                        Pattern.compile("(?s)```java\n(.*?)```").matcher(page).results())
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).isNotEmpty().allMatch(block -> sources.contains(squeezed(block)));
    }

    @Test
    void everyLinkToAFileLeadsToOne() throws IOException {
        List<Path> targets = pages().entrySet().stream()
                .flatMap(page -> Pattern.compile("]\\(([^):#]+)[)#]")
                        .matcher(page.getValue())
                        .results()
                        .map(link -> page.getKey().resolveSibling(link.group(1))))
                .toList();
        assertThat(targets).isNotEmpty().allMatch(Files::exists);
    }

    @Test
    void everyLinkToASectionLeadsToAHeading() throws IOException {
        Map<Path, String> pages = pages();
        List<String> headings = pages.entrySet().stream()
                .flatMap(page -> Pattern.compile("(?m)^#+ (.*)")
                        .matcher(page.getValue())
                        .results()
                        .map(heading -> page.getKey().normalize() + "#" + anchorOf(heading.group(1))))
                .toList();
        List<String> targets = pages.entrySet().stream()
                .flatMap(page -> Pattern.compile("]\\(([^):#]*)(#[^)]+)")
                        .matcher(page.getValue())
                        .results()
                        .map(link -> (link.group(1).isEmpty()
                                                ? page.getKey()
                                                : page.getKey().resolveSibling(link.group(1)))
                                        .normalize()
                                + link.group(2)))
                .toList();

        assertThat(targets).isNotEmpty().isSubsetOf(headings);
    }

    private static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    private static Map<Path, String> pages() throws IOException {
        Map<Path, String> pages = read("docs", ".md");
        pages.putAll(read("README.md", ".md"));
        pages.putAll(read("CONTRIBUTING.md", ".md"));
        return pages;
    }

    private static Map<Path, String> read(String folder, String suffix) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(suffix)).toList()) {
                texts.put(file, Files.readString(file));
            }
        }
        return texts;
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s", "");
    }
}
