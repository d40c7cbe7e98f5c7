package dev.shoal.physics;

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
            physics            | physics
            physics.broadphase | physics.broadphase
            physics.character  | physics physics.scene
            physics.scene      | physics physics.broadphase
            physics.step       | physics physics.broadphase physics.scene
            physics2d.geometry | physics.broadphase physics.scene
            physics2d.model    | physics.broadphase physics.scene physics.step physics2d.geometry
            physics2d.collide  | physics.broadphase physics.scene physics.step physics2d.geometry physics2d.model
            physics2d.solver   | physics.scene physics.step physics2d.geometry physics2d.model physics2d.collide
            physics3d.math     | physics.scene
            physics3d.geometry | physics.broadphase physics.scene physics3d.math
            physics3d.mesh     | data physics.scene physics3d.math
            physics3d.model    | physics.broadphase physics.scene physics.step physics3d.math physics3d.geometry physics3d.mesh
            physics3d.collide  | physics.broadphase physics.scene physics.step physics3d.math physics3d.geometry physics3d.mesh physics3d.model
            physics3d.solver   | physics.scene physics.step physics3d.math physics3d.geometry physics3d.model physics3d.collide
            """)
    void aPackageUsesOnlyTheExportedCoreAndThoseBelowIt(String name, String below) {
        Stream<String> own = Stream.of(
                        (name + " collision column extension layout live math runtime schema world " + below)
                                .split(" ", -1))
                .map(each -> "dev.shoal." + each);
        classes()
                .that()
                .resideInAPackage("dev.shoal." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(Stream.of("java..", "org.jspecify.annotations"), own)
                        .toArray(String[]::new))
                .check(CLASSES);
    }
}
