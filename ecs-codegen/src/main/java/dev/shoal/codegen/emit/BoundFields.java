package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.model.Filters;
import dev.shoal.codegen.model.GroupModel;
import dev.shoal.codegen.model.LoopModel;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.runtime.Binder;
import dev.shoal.runtime.BoundLookup;
import dev.shoal.runtime.BoundQuery;
import dev.shoal.runtime.Place;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the fields of a system's generated {@code Routine}, and the constructor that fills them from its binders. */
final class BoundFields {
    /** The parameters of a hook's method. */
    final String hookEntity;

    final String hookValue;
    private final TypeSpec.Builder owner;
    private final NameAllocator names;
    private final MethodSpec.Builder constructor;
    /** The binder of the methods that run once. */
    private final String once;
    /** The binder of the loop. */
    private final String looping;

    BoundFields(TypeSpec.Builder owner, NameAllocator names) {
        this.owner = owner;
        this.names = names;
        hookEntity = names.newName("changed");
        hookValue = names.newName("component");
        once = names.newName("once");
        looping = names.newName("looping");
        constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Binder.class, once)
                .addParameter(Binder.class, looping);
    }

    String binder(Role role) {
        return role.loops() ? looping : once;
    }

    /** Adds a field, and returns its name. */
    String field(TypeName type, String suggestion, CodeBlock value) {
        String name = names.newName(suggestion);
        owner.addField(type, name, Modifier.PRIVATE, Modifier.FINAL);
        constructor.addCode("this.$N = $L;\n", name, value);
        return name;
    }

    String field(Parameter parameter, CodeBlock value) {
        return field(
                TypeName.get(parameter.element().asType()),
                parameter.element().getSimpleName().toString(),
                value);
    }

    /** Call it before any field is added. */
    void group(GroupModel group) {
        constructor.addStatement(
                "$N.group(MEMBERS.size(), $L, $L, $L)", once, group.every(), group.phase(), group.keepsSignals());
    }

    /** Binds a hook, and returns the method to fill. */
    MethodSpec.Builder hook(SystemModel.Step step) {
        String method = names.newName((step.role() == Role.ON_ADD ? "added" : "removed")
                + step.watched().getFirst().getSimpleName());
        constructor.addStatement(
                "$N.hook($L, $L, this::$N)",
                once,
                GeneratedSources.descriptor(step.watched().getFirst()),
                step.role() == Role.ON_ADD,
                method);
        return MethodSpec.methodBuilder(method)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Entity.class, hookEntity)
                .addParameter(ClassName.get(step.watched().getFirst()), hookValue);
    }

    MethodSpec constructor() {
        return constructor.build();
    }

    static CodeBlock filter(Filters filters) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.of($L)", Filter.class, classes(filters.with()));
        if (!filters.without().isEmpty()) {
            code.add(".andNoneOf($L)", classes(filters.without()));
        }
        if (!filters.anyOf().isEmpty()) {
            code.add(".andAnyOf($L)", classes(filters.anyOf()));
        }
        return code.build();
    }

    /** The calls on a binder that come before it makes its loop. */
    static CodeBlock rules(LoopModel loop) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (!loop.changed().isEmpty()) {
            code.add(
                    ".onlyChanged($T.of($L))",
                    List.class,
                    GeneratedSources.list(loop.changed().stream().map(GeneratedSources::descriptor)));
        }
        if (loop.sorting() instanceof LoopModel.Sorting(TypeElement component, String field, boolean descending)) {
            code.add(".sortedBy($L, $S, $L)", GeneratedSources.descriptor(component), field, descending);
        }
        return code.add(loop.parentsFirst() ? ".parentsFirst()" : "").build();
    }

    static CodeBlock place(String source, Parameter.View view) {
        return CodeBlock.of("$N.place($L, $L)", source, GeneratedSources.descriptor(view.component()), view.writes());
    }

    static CodeBlock provided(String binder, Parameter.Provided provided) {
        return CodeBlock.of(
                "$N.provided($T.class, $T.of($L), $L, $L, $T.of($L))",
                binder,
                ClassName.get(provided.type()),
                List.class,
                classes(provided.typeArguments()),
                provided.inbox(),
                provided.changesState(),
                List.class,
                GeneratedSources.list(provided.writes().stream().map(GeneratedSources::descriptor)));
    }

    static CodeBlock lookup(String binder, Parameter.View view) {
        TypeSpec lookup = TypeSpec.anonymousClassBuilder("$N, $L", binder, place(binder, view))
                .superclass(GeneratedSources.generic(BoundLookup.class, view.type()))
                .addMethod(GeneratedSources.override("view", Modifier.PROTECTED)
                        .returns(view.type())
                        .addParameter(Place.class, "at")
                        .addStatement("return new $T(at)", view.type())
                        .build())
                .build();
        return CodeBlock.of("$L", lookup);
    }

    static CodeBlock query(String binder, Parameter.QueryOf query) {
        List<CodeBlock> arguments = new ArrayList<>(
                List.of(CodeBlock.of("$N", binder), filter(query.filters().requiring(query.cells()))));
        List<CodeBlock> cells = new ArrayList<>();
        for (Parameter cell : query.cells()) {
            if (cell instanceof Parameter.View view) {
                int index = arguments.size() - 2;
                arguments.add(place(binder, view));
                cells.add(CodeBlock.of(
                        view.optional() ? "at[$2L].isPresent() ? new $1T(at[$2L]) : null" : "new $1T(at[$2L])",
                        view.type(),
                        index));
            } else {
                cells.add(CodeBlock.of("new $T(entity)", Entity.class));
            }
        }
        TypeSpec rows = TypeSpec.anonymousClassBuilder(GeneratedSources.list(arguments.stream()))
                .superclass(GeneratedSources.generic(BoundQuery.class, query.row()))
                .addMethod(GeneratedSources.override("row", Modifier.PROTECTED)
                        .returns(query.row())
                        .addParameter(long.class, "entity")
                        .addParameter(Place[].class, "at")
                        .addStatement(
                                "return $L",
                                query.inRecord()
                                        ? CodeBlock.of("new $T($L)", query.row(), GeneratedSources.list(cells.stream()))
                                        : cells.getFirst())
                        .build())
                .build();
        return CodeBlock.of("$L", rows);
    }

    private static CodeBlock classes(List<TypeElement> types) {
        return GeneratedSources.list(types.stream().map(type -> CodeBlock.of("$T.class", ClassName.get(type))));
    }
}
