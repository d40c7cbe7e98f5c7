package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.codegen.model.GroupModel;
import dev.shoal.codegen.model.JobPlan;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.runtime.Routine;
import dev.shoal.runtime.SystemType;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a system's {@link Routine}: public, and in the system's package, so that its methods need not be public. */
public final class RoutineWriter {
    private RoutineWriter() {}

    public static JavaFile write(SystemModel system, JobPlan plan) {
        ClassName name = GeneratedNames.routine(system.element());
        TypeSpec.Builder type = GeneratedSources.generatedClass(name, system.element())
                .addJavadoc(
                        "Runs {@code $L}, for generated code.\n",
                        system.element().getSimpleName())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(Routine.class)
                .addField(FieldSpec.builder(SystemType.class, "TYPE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer(
                                "new $T($L, $L, $T.$L, $S, $T.of($L), $T::new)",
                                SystemType.class,
                                GeneratedSources.checked(system.element()),
                                GeneratedSources.strings(system.formerNames()),
                                SystemType.Body.class,
                                body(system, plan),
                                plan instanceof JobPlan.Scalar(String why) ? why : "",
                                List.class,
                                GeneratedSources.list(system.steps().stream()
                                        .flatMap(step -> step.watched().stream())
                                        .map(GeneratedSources::descriptor)),
                                name)
                        .build());
        NameAllocator names = freeNames(system);
        BoundFields bindings = new BoundFields(type, names);
        GroupModel group = system.group();
        if (group != null) {
            type.addField(FieldSpec.builder(
                            GeneratedSources.generic(List.class, ClassName.get(SystemType.class)),
                            "MEMBERS",
                            Modifier.PUBLIC,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .addJavadoc("The systems and groups within it, at any depth.\n")
                    .initializer(typesOf(group.members()))
                    .build());
            bindings.group(group);
        }
        String constants = names.newName("constants");
        for (SystemModel.Step step : system.steps()) {
            MethodSpec.Builder method = switch (step.role()) {
                case START -> GeneratedSources.override("start", Modifier.PROTECTED);
                case ON_ADD, ON_REMOVE -> bindings.hook(step);
                case BEFORE ->
                    GeneratedSources.override("before", Modifier.PROTECTED).returns(Object.class);
                case PER_TICK, EACH, JOB ->
                    GeneratedSources.override("body", Modifier.PROTECTED).addParameter(Object.class, constants);
                case AFTER ->
                    GeneratedSources.override("after", Modifier.PROTECTED).addParameter(Object.class, constants);
            };
            type.addMethod(method.addCode(new CallWriter(step, plan, bindings, names, constants).write())
                    .build());
        }
        return GeneratedSources.file(name, type.addMethod(bindings.constructor()));
    }

    /** A list of systems. What is within a group is looked up as the game starts, since the group's library may have changed. */
    static CodeBlock typesOf(List<TypeElement> systems) {
        if (systems.stream().noneMatch(GroupModel::isGroup)) {
            return CodeBlock.of(
                    "$T.of($L)",
                    List.class,
                    GeneratedSources.list(
                            systems.stream().map(system -> CodeBlock.of("$T.TYPE", GeneratedNames.routine(system)))));
        }
        Stream<CodeBlock> lists = systems.stream()
                .map(system -> CodeBlock.of(
                        GroupModel.isGroup(system) ? "$1T.of($2T.TYPE),$W$2T.MEMBERS" : "$1T.of($2T.TYPE)",
                        List.class,
                        GeneratedNames.routine(system)));
        return CodeBlock.of(
                "$T.of($L)$Z.flatMap($T::stream).toList()", Stream.class, GeneratedSources.list(lists), List.class);
    }

    private static SystemType.Body body(SystemModel system, JobPlan plan) {
        return switch (plan) {
            case JobPlan.InLanes _ -> SystemType.Body.LANE_JOB;
            case JobPlan.Scalar _ -> SystemType.Body.SCALAR_JOB;
            case JobPlan.AsWritten _ ->
                system.job().isPresent()
                        ? SystemType.Body.COLUMN_JOB
                        : system.steps().stream().anyMatch(step -> step.role() == Role.EACH)
                                ? SystemType.Body.EACH
                                : SystemType.Body.ONCE;
        };
    }

    /**
     * Reserves the names that generated expressions begin with, since a variable of the same name would hide that class
     * or package.
     */
    private static NameAllocator freeNames(SystemModel system) {
        NameAllocator names = new NameAllocator();
        Stream.of("TYPE", "MEMBERS", "PROCEED", "Access", "Filter", "List", "Objects", "SystemType", "dev", "java")
                .forEach(names::newName);
        Stream.concat(
                        Stream.of(ClassName.get(system.element())),
                        system.declarations().map(GeneratedNames::descriptor))
                .flatMap(type -> Stream.of(
                        type.topLevelClassName().simpleName(),
                        type.canonicalName().replaceFirst("\\..*", "")))
                .distinct()
                .forEach(names::newName);
        return names;
    }
}
