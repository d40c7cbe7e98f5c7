package dev.shoal.navmesh;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "mesh, ''",
        "build, mesh",
        "ground, mesh",
        "search, mesh ground",
        "crowd, mesh ground",
        "state, mesh ground search"
    })
    void aPackageUsesOnlyTheExportedCoreAndThoseBelowIt(String name, String below) {
        Stream<String> own = Stream.of((name + " " + below).split(" ", -1))
                .map(each -> "dev.shoal.navmesh." + each)
                .filter(each -> !each.endsWith("."));
        Stream<String> core =
                Stream.of("collision", "data", "extension", "math", "world").map(each -> "dev.shoal." + each);
        classes()
                .that()
                .resideInAPackage("dev.shoal.navmesh." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.of(own, core, Stream.of("java..", "org.jspecify.annotations"))
                        .flatMap(each -> each)
                        .toArray(String[]::new))
                .check(CLASSES);
    }
}
