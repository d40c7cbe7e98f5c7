package dev.shoal.trial;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
    private static final List<String> HIDDEN = List.of(
            "dev.shoal.bounds",
            "dev.shoal.isolation",
            "dev.shoal.background",
            "dev.shoal.joining",
            "dev.shoal.wire",
            "dev.shoal.timeline",
            "dev.shoal.replay",
            "dev.shoal.stream",
            "dev.shoal.clock",
            "dev.shoal.uplink",
            "dev.shoal.transfer",
            "dev.shoal.room",
            "dev.shoal.consensus");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bounds     | bounds
            link       | bounds
            view       | view
            isolation  | link
            background | isolation
            joining    | bounds wire
            wire       | netcode bounds link
            replay     | background wire link
            stream     | link wire
            timeline   | netcode background bounds isolation link wire view replay stream
            clock      | bounds wire
            uplink     | bounds isolation link wire clock
            transfer   | background joining isolation bounds link wire timeline uplink
            match      | netcode background joining isolation bounds link view wire replay timeline stream clock uplink transfer
            room       | joining isolation bounds link wire stream
            consensus  | background joining isolation bounds link wire room
            relay      | netcode background joining isolation bounds link wire replay match stream timeline room consensus
            testing    | bounds link wire timeline relay
            """)
    void aPackageUsesOnlyCoreAndThoseBelowIt(String name, String below) {
        Stream<String> own = Stream.of((name + " io math layout world runtime " + below).split(" ", -1))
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

    @Test
    void nothingHasASocketAThreadOrAClock() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net..", "java.nio.channels..", "java.time..", "java.util.concurrent")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void noExportedSignatureNamesAHiddenType() {
        List<JavaMember> api = CLASSES.stream()
                .filter(type -> !HIDDEN.contains(type.getPackageName())
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();
        assertThat(api)
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .noneMatch(type -> HIDDEN.contains(type.getPackageName())));
    }
}
