package dev.shoal.codegen.emit.machine;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.shoal.codegen.emit.GeneratedSources;
import dev.shoal.codegen.model.MachineModel;
import dev.shoal.machine.ActiveState;
import dev.shoal.machine.Arrival;
import dev.shoal.machine.Grant;
import dev.shoal.machine.StateRow;
import dev.shoal.math.Fix;
import dev.shoal.schema.Component;
import dev.shoal.schema.FormerName;
import dev.shoal.schema.InOldSaves;
import dev.shoal.schema.Length;
import dev.shoal.schema.Narrow;
import dev.shoal.schema.Table;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsent;
import dev.shoal.schema.Unsigned;
import dev.shoal.schema.Unstored;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a state machine's declarations: the table, a union each for its components, actions and conditions, and its component. */
public final class MachineSheetWriter {
    /** What decides how a field is stored, and how an old save is read into it. */
    private static final Set<String> COPIED = Stream.of(
                    Length.class, Unsigned.class, Narrow.class, Unstored.class, FormerName.class, InOldSaves.class)
            .map(Class::getName)
            .collect(Collectors.toUnmodifiableSet());

    private final MachineModel machine;
    private final MachineNames names;

    private MachineSheetWriter(MachineModel machine) {
        this.machine = machine;
        names = new MachineNames(machine.element());
    }

    public static List<JavaFile> write(MachineModel machine) {
        MachineSheetWriter writer = new MachineSheetWriter(machine);
        return List.of(writer.sheet(), writer.state());
    }

    private JavaFile sheet() {
        TypeSpec.Builder sheet = names.holder(names.sheet)
                .addJavadoc("The table of a state machine, and the words that its cells take.\n")
                .addType(table())
                .addType(union(names.components, machine.components().stream().flatMap(this::grants))
                        .addSuperinterface(Grant.class)
                        .build())
                .addType(union(
                                names.actions,
                                machine.actions().stream().map(action -> record(action.word(), arguments(action))))
                        .build())
                .addType(union(names.conditions, conditions()).build());
        return GeneratedSources.file(names.sheet, sheet);
    }

    private TypeSpec table() {
        TypeName text = ClassName.get(String.class);
        TypeName actions = GeneratedSources.generic(List.class, names.actions);
        return record(
                        names.row.simpleName(),
                        Stream.of(
                                field(text, "state"),
                                field(text, "inside"),
                                field(GeneratedSources.generic(List.class, names.components), "components"),
                                field(actions, "onEntry"),
                                field(actions, "eachTick"),
                                field(actions, "onExit"),
                                field(GeneratedSources.generic(List.class, names.conditions), "when"),
                                field(text, "goTo")))
                .addAnnotation(Table.class)
                .addSuperinterface(names.over(StateRow.class))
                .build();
    }

    private Stream<TypeSpec.Builder> conditions() {
        return Stream.concat(
                Stream.of(
                        record(MachineModel.AFTER, Stream.of(field(TypeName.INT, "ticks"))),
                        record(MachineModel.AFTER_SECONDS, Stream.of(field(ClassName.get(Fix.class), "seconds")))),
                machine.conditions().stream()
                        .flatMap(call -> Stream.of(
                                record(call.word(), arguments(call)), record(call.opposite(), arguments(call)))));
    }

    private Stream<TypeSpec.Builder> grants(MachineModel.Granted component) {
        ClassName type = ClassName.get(component.element());
        Stream<ParameterSpec> fields = component.fields().stream()
                .map(field -> ParameterSpec.builder(
                                TypeName.get(field.asType()).withoutAnnotations(),
                                field.getSimpleName().toString())
                        .addAnnotations(field.getAnnotationMirrors().stream()
                                .filter(mirror -> COPIED.contains(
                                        mirror.getAnnotationType().toString()))
                                .map(AnnotationSpec::get)
                                .toList())
                        .build());
        CodeBlock value = CodeBlock.of(
                "new $T($L)",
                type,
                GeneratedSources.list(
                        component.fields().stream().map(field -> CodeBlock.of("$N", field.getSimpleName()))));
        return Stream.of(
                asGrant(record(component.word(), fields), type, value),
                asGrant(record(component.opposite(), Stream.empty()), type, CodeBlock.of("null")));
    }

    private static TypeSpec.Builder asGrant(TypeSpec.Builder record, TypeName type, CodeBlock value) {
        return record.addMethod(GeneratedSources.override("grantedType", Modifier.PUBLIC)
                        .returns(GeneratedSources.generic(Class.class, WildcardTypeName.subtypeOf(Object.class)))
                        .addStatement("return $T.class", type)
                        .build())
                .addMethod(GeneratedSources.override("grantedValue", Modifier.PUBLIC)
                        .returns(Object.class)
                        .addStatement("return $L", value)
                        .build());
    }

    /** A union needs a case, so one that would have none gets one that does nothing. */
    private TypeSpec.Builder union(ClassName name, Stream<TypeSpec.Builder> given) {
        List<TypeSpec.Builder> cases = new ArrayList<>(given.toList());
        if (cases.isEmpty()) {
            TypeSpec.Builder nothing = record(MachineNames.NOTHING, Stream.empty());
            cases.add(
                    name.equals(names.components) ? asGrant(nothing, ClassName.OBJECT, CodeBlock.of("null")) : nothing);
        }
        TypeSpec.Builder union = TypeSpec.interfaceBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.SEALED)
                .addAnnotation(Union.class);
        for (TypeSpec.Builder each : cases) {
            TypeSpec built =
                    each.addModifiers(Modifier.STATIC).addSuperinterface(name).build();
            union.addType(built).addPermittedSubclass(name.nestedClass(built.name()));
        }
        return union;
    }

    private JavaFile state() {
        TypeName list = ClassName.get(List.class);
        TypeSpec.Builder state = TypeSpec.recordBuilder(names.state)
                .addOriginatingElement(machine.element())
                .addModifiers(names.visibility())
                .addJavadoc("An entity's place in a state machine. {@code name} is that of its innermost state.\n")
                .addAnnotation(Component.class)
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameter(ParameterSpec.builder(String.class, "name")
                                .addAnnotation(AnnotationSpec.builder(Length.class)
                                        .addMember("value", "$L", StateRow.MAX_NAME_BYTES)
                                        .build())
                                .build())
                        .addParameter(GeneratedSources.generic(List.class, ClassName.get(ActiveState.class)), "active")
                        .addParameter(unsent(names.components, "replaced"))
                        .addParameter(unsent(ClassName.get(Arrival.class), "recent"))
                        .build())
                .addMethod(MethodSpec.methodBuilder("start")
                        .addJavadoc("An entity with this enters the first state when the machine next runs.\n")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .returns(names.state)
                        .addStatement("return new $T(\"\", $T.of(), $T.of(), $T.of())", names.state, list, list, list)
                        .build());
        return GeneratedSources.file(names.state, GeneratedSources.marked(state));
    }

    private static ParameterSpec unsent(TypeName element, String name) {
        return ParameterSpec.builder(GeneratedSources.generic(List.class, element), name)
                .addAnnotation(Unsent.class)
                .build();
    }

    private static Stream<ParameterSpec> arguments(MachineModel.Call call) {
        return call.arguments().stream()
                .map(argument -> field(
                        TypeName.get(argument.asType()).withoutAnnotations(),
                        argument.getSimpleName().toString()));
    }

    private static ParameterSpec field(TypeName type, String name) {
        return ParameterSpec.builder(type, name).build();
    }

    private static TypeSpec.Builder record(String name, Stream<ParameterSpec> fields) {
        return TypeSpec.recordBuilder(name)
                .addModifiers(Modifier.PUBLIC)
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(fields.toList())
                        .build());
    }
}
