package dev.shoal.trial;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    /** From the lowest up. A package may use those before it, and its libraries. */
    private static final List<Layer> LAYERS = List.of(
            new Layer("dev.shoal.transport", List.of("io.netty..")),
            new Layer("dev.shoal.post", List.of()),
            new Layer("dev.shoal.client", List.of("io.netty..")),
            new Layer("dev.shoal.directory", List.of("io.netty.util..", "io.lettuce..")),
            new Layer("dev.shoal.fleet", List.of()),
            new Layer("dev.shoal.sharding", List.of()),
            new Layer("dev.shoal.server", List.of("io.netty..", "org.bouncycastle..")));

    record Layer(String name, List<String> libraries) {}

    @Test
    void everyPackageIsALayer() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().map(Layer::name).toList());
    }

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aLayerUsesOnlyThoseBelowItAndItsLibraries(Layer layer) {
        String[] allowed = Stream.concat(
                        Stream.of("java..", "javax..", "org.jspecify..", "dev.shoal.."), layer.libraries.stream())
                .toArray(String[]::new);
        String[] above = LAYERS.stream()
                .skip(LAYERS.indexOf(layer) + 1L)
                .map(Layer::name)
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(layer.name)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(allowed).and(not(resideInAnyPackage(above))))
                .check(CLASSES);
    }
}
