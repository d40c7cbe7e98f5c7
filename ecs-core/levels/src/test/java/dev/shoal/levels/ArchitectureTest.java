package dev.shoal.levels;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            levels.formats | data math physics3d                        | com.fasterxml.. de.javagl.. javax.imageio.. org.apache..
            levels         | data math navmesh physics3d levels.formats | org.apache.. org.recast4j..
            levels.tool    | data io math navmesh physics3d levels      | org.apache.. picocli
            """)
    void aPackageUsesOnlyThoseBelowItAndItsLibraries(String name, String below, String libraries) {
        String outside = "java.. org.jspecify.annotations" + (libraries == null ? "" : " " + libraries);
        Stream<String> own = Stream.of((name + " " + below).split(" ", -1)).map(each -> "dev.shoal." + each);
        classes()
                .that()
                .resideInAPackage("dev.shoal." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        Stream.concat(Stream.of(outside.split(" ", -1)), own).toArray(String[]::new))
                .check(CLASSES);
    }
}
