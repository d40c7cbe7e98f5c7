package dev.shoal.codegen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.shoal");
    private static final List<String> HIDDEN = List.of(
            "dev.shoal.geometry",
            "dev.shoal.jobs",
            "dev.shoal.raw",
            "dev.shoal.simd",
            "dev.shoal.storage",
            "dev.shoal.moves",
            "dev.shoal.scratch",
            "dev.shoal.save",
            "dev.shoal.codec",
            "dev.shoal.catalog",
            "dev.shoal.pathing",
            "dev.shoal.spatial",
            "dev.shoal.packing",
            "dev.shoal.output",
            "dev.shoal.warmup",
            "dev.shoal.state",
            "dev.shoal.persistence",
            "dev.shoal.query",
            "dev.shoal.replication",
            "dev.shoal.changes",
            "dev.shoal.grouping",
            "dev.shoal.hosting",
            "dev.shoal.relations",
            "dev.shoal.colliders",
            "dev.shoal.engine",
            "dev.shoal.builtin",
            "dev.shoal.netcode",
            "dev.shoal.routing");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            geometry      | extension
            io            |
            jobs          | raw
            live          |
            message       |
            raw           |
            schema        |
            data          | raw
            layout        | raw
            math          | raw
            simd          | raw
            column        | math
            storage       | raw layout
            moves         | raw layout storage
            scratch       | jobs raw layout math simd column storage
            world         | schema raw data math column
            extension     | data layout world
            save          | io raw data layout math world collision
            codec         | live raw data layout storage world save
            collision     | raw math world extension
            navigation    | math world extension
            hierarchy     | schema math world extension
            catalog       | raw data layout storage scratch world extension save codec
            machine       | schema raw data world catalog
            pathing       | raw math world navigation
            spatial       | geometry raw math world collision extension
            packing       | message raw layout world save codec catalog
            output        | data math world save catalog
            warmup        | simd world
            state         | raw layout math storage moves world save codec catalog
            persistence   | io raw layout storage world extension save codec catalog state
            query         | raw layout math storage scratch world codec catalog state
            replication   | raw layout storage world extension save codec catalog state
            changes       | raw data layout storage moves world codec catalog state query
            grouping      | jobs raw layout math simd column storage scratch world codec catalog state query
            hosting       | jobs raw data layout storage world extension codec catalog state query
            relations     | raw layout math storage moves world hierarchy codec catalog state query
            colliders     | geometry raw layout math world extension codec collision spatial hosting
            engine        | jobs raw layout math simd storage moves scratch world extension codec catalog state query changes grouping hosting persistence output hierarchy relations
            routing       | raw layout math world extension codec navigation pathing hosting
            inspect       | raw data layout storage world save codec catalog state persistence output hosting engine
            builtin       | layout extension collision colliders routing
            runtime       | io live message raw data layout math simd column storage scratch world extension save codec collision navigation catalog packing warmup state persistence query replication grouping hosting engine builtin output
            netcode       | raw layout storage world save codec catalog state replication packing hosting engine runtime
            fixture       | layout world codec catalog state changes engine runtime
            codegen.guard.bytecode | runtime
            codegen.guard.rules    | schema codegen.guard.bytecode
            codegen.guard.heap     | codegen.guard.bytecode codegen.guard.rules
            codegen.guard.order    | codegen.guard.bytecode codegen.guard.rules codegen.guard.heap
            codegen.guard.flow     | extension codegen.guard.bytecode codegen.guard.rules codegen.guard.heap codegen.guard.order
            codegen.guard | codegen.model codegen.guard.bytecode codegen.guard.heap codegen.guard.flow
            codegen.model | math layout schema
            codegen.read  | math layout schema data message world extension hierarchy save builtin runtime codegen.model
            codegen.check | layout extension codegen.model
            codegen.vectorize.graph | math runtime codegen.model codegen.read
            codegen.vectorize | math layout schema column world runtime codegen.model codegen.read codegen.vectorize.graph
            codegen.emit  | live math layout schema column data message world machine runtime codegen.model
            codegen.emit.machine | math layout schema column data world machine runtime codegen.model codegen.emit
            """)
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        Stream<String> outside = name.startsWith("codegen")
                ? Stream.of("javax..", "com.palantir.javapoet", "com.sun.source..", "org.objectweb.asm..")
                : Stream.ofNullable(Map.of("simd", "jdk.incubator.vector", "engine", "jdk.jfr")
                        .get(name));
        Stream<String> own = Stream.of((below == null ? name : name + " " + below).split(" ", -1))
                .map(each -> "dev.shoal." + each);
        String[] allowed = Stream.of(Stream.of("java..", "org.jspecify.annotations"), outside, own)
                .flatMap(each -> each)
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.shoal." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CLASSES);
    }

    @Test
    void noExportedSignatureNamesAHiddenType() {
        List<JavaMember> api = CLASSES.stream()
                .filter(type -> !HIDDEN.contains(type.getPackageName())
                        && type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getPackageName().contains("codegen"))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED))
                .toList();
        assertThat(api)
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .filteredOn(type -> type.getPackageName().startsWith("dev.shoal"))
                        .noneMatch(type -> HIDDEN.contains(type.getPackageName())
                                || !type.getBaseComponentType().getModifiers().contains(JavaModifier.PUBLIC)));
    }

    @Test
    void nothingCallsTheSourcePositionsThatJdk27MarksForRemoval() {
        assertThat(CLASSES.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .isNotEmpty()
                .noneMatch(call -> call.getTargetOwner().getSimpleName().equals("SourcePositions"));
    }

    @Test
    void noStaticFieldCanChange() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getFields)
                        .flatMap(Set::stream)
                        .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)))
                .isNotEmpty()
                .allMatch(field -> field.getModifiers().contains(JavaModifier.FINAL));
    }
}
