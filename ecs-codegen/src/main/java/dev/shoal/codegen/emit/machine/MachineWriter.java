package dev.shoal.codegen.emit.machine;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.emit.GeneratedSources;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.codegen.model.MachineModel;
import dev.shoal.data.Rows;
import dev.shoal.machine.Passage;
import dev.shoal.machine.StateChart;
import dev.shoal.schema.Before;
import dev.shoal.schema.Each;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.Changes;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;
import java.util.List;
import java.util.function.BiFunction;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Writes a state machine's group, of two ordinary systems. The first takes transitions. The second runs the actions, and so sees
 * the components that the new states gave.
 */
public final class MachineWriter {
    private final MachineModel machine;
    private final MachineNames names;
    private final ClassName chart;

    private MachineWriter(MachineModel machine) {
        this.machine = machine;
        names = new MachineNames(machine.element());
        chart = names.group.nestedClass("Chart");
    }

    /** {@code state} is the machine's component. Without it, the group is empty. */
    public static JavaFile write(MachineModel machine, @Nullable TypeElement state) {
        return new MachineWriter(machine).group(state);
    }

    private JavaFile group(@Nullable TypeElement state) {
        TypeSpec.Builder group =
                names.holder(names.group).addJavadoc("Runs a state machine. List it among a game's systems.\n");
        AnnotationSpec.Builder members = AnnotationSpec.builder(SystemGroup.class);
        if (state == null) {
            return GeneratedSources.file(
                    names.group,
                    group.addAnnotation(members.addMember("value", "{}").build()));
        }
        group.addType(TypeSpec.recordBuilder(chart)
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameter(names.over(StateChart.class), "states")
                        .build())
                .build());
        for (TypeSpec system : List.of(
                system("Transitions")
                        .addMethod(loop(state, this::takeTransition))
                        .addMethod(undo())
                        .build(),
                system("Actions").addMethod(loop(state, this::runActions)).build())) {
            group.addType(system);
            members.addMember("value", "$T.class", names.group.nestedClass(system.name()));
        }
        return GeneratedSources.file(names.group, group.addAnnotation(members.build()));
    }

    private TypeSpec.Builder system(String name) {
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addMethod(MethodSpec.methodBuilder("chart")
                        .addAnnotation(Before.class)
                        .addModifiers(Modifier.STATIC)
                        .returns(chart)
                        .addParameter(GeneratedSources.generic(Rows.class, names.row), "rows")
                        .addStatement("return new $T($T.of(rows))", chart, StateChart.class)
                        .build());
    }

    private MethodSpec loop(TypeElement state, BiFunction<MachineParameters, String, CodeBlock> work) {
        MachineParameters parameters =
                new MachineParameters("chart", "local", "passage", "word", "chosen", "ticks", "present");
        String own = parameters.view(state, GeneratedNames.mut(state), true, false);
        String tick = parameters.of(Tick.class, "tick");
        MachineModel.Call time = machine.localTime();
        CodeBlock local = time == null
                ? CodeBlock.of("$N", tick)
                : CodeBlock.of("$L ? $L : $N", parameters.canCall(time), parameters.call(time), tick);
        return MethodSpec.methodBuilder("run")
                .addAnnotation(Each.class)
                .addModifiers(Modifier.STATIC)
                .addStatement("$T local = $L", Tick.class, local)
                .beginControlFlow("if (local.delta().signum() == 0)")
                .addStatement("return")
                .endControlFlow()
                .addCode(work.apply(parameters, own))
                .addParameter(chart, "chart")
                .addParameters(parameters.all())
                .build();
    }

    private CodeBlock takeTransition(MachineParameters parameters, String state) {
        return CodeBlock.builder()
                .add(
                        "var passage = chart.states().next($N.active(), local.number(), $L);\n",
                        state,
                        conditions(parameters))
                .beginControlFlow("if (passage != null)")
                .add("passage.leave($L);\n", actions(parameters))
                .add(
                        "passage.take($N.active(), $N.replaced(), local.number(), $L, $N, $N);\n",
                        state,
                        state,
                        present(parameters),
                        parameters.of(Entity.class, "entity"),
                        parameters.of(Changes.class, "changes"))
                .addStatement(
                        "$N.name(passage.arrive($N.recent(), $N.number()))",
                        state,
                        state,
                        parameters.of(Tick.class, "tick"))
                .endControlFlow()
                .build();
    }

    private CodeBlock runActions(MachineParameters parameters, String state) {
        return CodeBlock.of("chart.states().act($N.active(), $L);\n", state, actions(parameters));
    }

    /** A condition for which the entity lacks a component is false. */
    private CodeBlock conditions(MachineParameters parameters) {
        CodeBlock.Builder cases = CodeBlock.builder()
                .add("(chosen, ticks) -> switch (chosen) {\n")
                .indent()
                .add("case $T word -> ticks >= word.ticks();\n", names.conditions.nestedClass(MachineModel.AFTER))
                .add(
                        "case $T word -> ticks >= local.ticksIn(word.seconds());\n",
                        names.conditions.nestedClass(MachineModel.AFTER_SECONDS));
        for (MachineModel.Call call : machine.conditions()) {
            CodeBlock holds = CodeBlock.of("$L && $L", parameters.canCall(call), parameters.call(call));
            cases.add("case $T word -> $L;\n", names.conditions.nestedClass(call.word()), holds)
                    .add("case $T word -> !($L);\n", names.conditions.nestedClass(call.opposite()), holds);
        }
        return cases.unindent().add("}").build();
    }

    /** An action for which the entity lacks a component is skipped. */
    private CodeBlock actions(MachineParameters parameters) {
        if (machine.actions().isEmpty()) {
            return CodeBlock.of("chosen -> {}");
        }
        CodeBlock.Builder cases =
                CodeBlock.builder().add("chosen -> {\n").indent().beginControlFlow("switch (chosen)");
        for (MachineModel.Call call : machine.actions()) {
            cases.add(
                    "case $T word when $L -> $L;\n",
                    names.actions.nestedClass(call.word()),
                    parameters.canCall(call),
                    parameters.call(call));
        }
        return cases.add("default -> {}\n").endControlFlow().unindent().add("}").build();
    }

    private CodeBlock present(MachineParameters parameters) {
        if (machine.components().isEmpty()) {
            return CodeBlock.of("chosen -> chosen");
        }
        CodeBlock.Builder cases =
                CodeBlock.builder().add("chosen -> switch (chosen) {\n").indent();
        for (MachineModel.Granted component : machine.components()) {
            ClassName with = names.components.nestedClass(component.word());
            ClassName without = names.components.nestedClass(component.opposite());
            String view = parameters.view(component.element(), GeneratedNames.view(component.element()), false, true);
            cases.beginControlFlow("case $T _, $T _ ->", with, without)
                    .addStatement("var present = $N == null ? null : $N.get()", view, view)
                    .addStatement(
                            "yield present == null ? new $T() : new $T($L)",
                            without,
                            with,
                            GeneratedSources.list(component.fields().stream()
                                    .map(field -> CodeBlock.of("present.$N()", field.getSimpleName()))))
                    .endControlFlow();
        }
        return cases.unindent().add("}").build();
    }

    private MethodSpec undo() {
        return MethodSpec.methodBuilder("undo")
                .addAnnotation(OnRemove.class)
                .addModifiers(Modifier.STATIC)
                .addParameter(Entity.class, "entity")
                .addParameter(names.state, "state")
                .addParameter(Entities.class, "entities")
                .addParameter(Changes.class, "changes")
                .beginControlFlow("if (entities.isAlive(entity))")
                .addStatement("$T.undoAll(state.replaced(), entity, changes)", Passage.class)
                .endControlFlow()
                .build();
    }
}
