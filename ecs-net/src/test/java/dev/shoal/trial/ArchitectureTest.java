package dev.shoal.trial;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "transport, dev.shoal.client..",
        "transport, dev.shoal.server..",
        "client, dev.shoal.server..",
        "client, org.bouncycastle..",
        "transport, org.bouncycastle.."
    })
    void aPackageUsesNoneAboveIt(String name, String above) {
        noClasses()
                .that()
                .resideInAPackage("dev.shoal." + name)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(above)
                .check(CLASSES);
    }
}
