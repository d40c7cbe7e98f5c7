package dev.shoal.tables;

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
            tables.file  | data                                                                 | javax.xml.. org.apache.. tools.jackson..
            tables.value | data layout math world collision tables.file                         |
            tables.table | data layout machine runtime tables.file tables.value                 |
            tables       | data layout runtime tables.value tables.table                        | org.apache..
            tables.tool  | io data layout math runtime schema tables.file tables.value tables.table | javax.lang.. picocli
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
