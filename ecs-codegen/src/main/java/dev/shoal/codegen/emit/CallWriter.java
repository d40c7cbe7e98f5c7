package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.shoal.codegen.model.JobPlan;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.Access;
import dev.shoal.runtime.Binder;
import dev.shoal.runtime.Loop;
import dev.shoal.runtime.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the code that calls one of a system's methods: once, or for each row of a chunk. */
final class CallWriter {
    private final SystemModel.Step step;
    private final JobPlan plan;
    private final BoundFields bindings;
    private final NameAllocator names;
    private final String constants;
    private final String binder;
    /** Empty unless the method loops. */
    private final String loop;

    private final String row;
    /** Whether it skips rows and looks up sparse components itself. Lanes and columns get copies without gaps instead. */
    private final boolean seeksRows;
    /** Statements that make the views of sparse components, for each entity. */
    private final CodeBlock.Builder sparseViews = CodeBlock.builder();

    private final CodeBlock.Builder preamble = CodeBlock.builder();
    private final List<String> cursors = new ArrayList<>();
    private final Map<Parameter, CodeBlock> places = new HashMap<>();

    CallWriter(SystemModel.Step step, JobPlan plan, BoundFields bindings, NameAllocator names, String constants) {
        this.step = step;
        this.plan = plan;
        seeksRows = step.picksRows() && !step.takesChunks() && !(plan instanceof JobPlan.InLanes);
        this.bindings = bindings;
        this.names = names;
        this.constants = constants;
        binder = bindings.binder(step.role());
        loop = step.role().loops()
                ? bindings.field(
                        ClassName.get(Loop.class),
                        "loop",
                        CodeBlock.of(
                                "$N$L.$L($L)",
                                binder,
                                BoundFields.rules(step.loop()),
                                seeksRows ? "sparseLoop" : "loop",
                                BoundFields.filter(step.filters().requiring(step.parameters()))))
                : "";
        row = step.role().loops() ? names.newName("row") : "";
    }

    CodeBlock write() {
        List<CodeBlock> arguments =
                step.parameters().stream().map(this::argument).toList();
        if (step.role() == Role.JOB && plan instanceof JobPlan.InLanes lanes) {
            Stream<CodeBlock> taken = lanes.parameters().stream()
                    .map(index -> places.getOrDefault(step.parameters().get(index), arguments.get(index)));
            preamble.beginControlFlow(
                            "if ($T.run($L))",
                            lanes.name(),
                            GeneratedSources.list(
                                    Stream.concat(Stream.of(CodeBlock.of("$N.registers()", loop)), taken)))
                    .addStatement("return")
                    .endControlFlow();
        }
        CodeBlock call = CodeBlock.of(
                "$T.$N($L)",
                ClassName.get((TypeElement) step.element().getEnclosingElement()),
                step.element().getSimpleName(),
                GeneratedSources.list(arguments.stream()));
        if (step.role() == Role.BEFORE) {
            return preamble.add(returning(call)).build();
        }
        return step.role().loops() && !step.takesChunks()
                ? overRows(call)
                : preamble.addStatement("$L", call).build();
    }

    private CodeBlock returning(CodeBlock call) {
        TypeMirror returned = step.element().getReturnType();
        CodeBlock.Builder code = CodeBlock.builder();
        if (returned.getKind() == TypeKind.VOID) {
            code.addStatement("$L", call).addStatement("return PROCEED");
        } else if (returned.getKind() == TypeKind.BOOLEAN) {
            code.addStatement("return $L ? PROCEED : null", call);
        } else if (TypeName.get(returned) instanceof ParameterizedTypeName) {
            code.addStatement("return $L.orElse(null)", call);
        } else {
            code.addStatement(
                    "return $T.requireNonNull($L,$W$S)",
                    Objects.class,
                    call,
                    "@Before returned null. To skip the loop, return an empty Optional.");
        }
        return code.build();
    }

    /** The views are made here, once per chunk, so that the JIT keeps them in registers. */
    private CodeBlock overRows(CodeBlock call) {
        String rows = names.newName("rows");
        String thrown = names.newName("thrown");
        preamble.addStatement("int $N = 0", row)
                .beginControlFlow("try")
                .beginControlFlow("for (int $1N = $2N.size(); $3N < $1N; $3N++)", rows, loop, row);
        CodeBlock inBlock = seeksRows ? CodeBlock.of("$N.rowInBlock($N)", loop, row) : CodeBlock.of("$N", row);
        cursors.forEach(view -> preamble.addStatement("$T.seek($N, $L)", Access.class, view, inBlock));
        preamble.add(sparseViews.build());
        if (step.parameters().stream().anyMatch(CallWriter::needsCause)) {
            preamble.addStatement("$N.blame($N)", loop, row);
        }
        preamble.addStatement("$L", call)
                .endControlFlow()
                .nextControlFlow("catch ($T $N)", RuntimeException.class, thrown)
                .addStatement("$N.failedAt($N)", loop, row)
                .addStatement("throw $N", thrown);
        if (!cursors.isEmpty()) {
            preamble.nextControlFlow("finally");
            cursors.forEach(view -> preamble.addStatement("$T.leave($N)", Access.class, view));
        }
        return preamble.endControlFlow().build();
    }

    private static boolean needsCause(Parameter parameter) {
        return parameter.is(Parameter.Service.Type.CHANGES)
                || parameter.is(Parameter.Service.Type.LOG)
                || (parameter instanceof Parameter.Declared declared && declared.kind() == Kind.EVENT);
    }

    private CodeBlock argument(Parameter parameter) {
        return switch (parameter) {
            case Parameter.View view -> view(view);
            case Parameter.SingletonView view -> {
                String place = placeField(
                        view,
                        CodeBlock.of(
                                "$N.singleton($L, $L)",
                                binder,
                                GeneratedSources.descriptor(view.singleton()),
                                view.writes()));
                yield CodeBlock.of("$N", local(view, CodeBlock.of("new $T($N)", view.type(), place)));
            }
            case Parameter.Service service -> service(service);
            case Parameter.Declared table
            when table.kind() == Kind.TABLE ->
                bound(table, CodeBlock.of("$N.rows($T.class)", binder, ClassName.get(table.declaration())));
            case Parameter.Declared constant
            when constant.kind() == Kind.CONFIG || constant.kind() == Kind.SETUP -> {
                String copies = bindings.field(
                        GeneratedSources.generic(Supplier.class, ClassName.get(constant.declaration())),
                        constant.element().getSimpleName() + "Copies",
                        CodeBlock.of("$N.copiesOf($L)", binder, GeneratedSources.descriptor(constant.declaration())));
                yield CodeBlock.of("$N", local(constant, CodeBlock.of("$N.get()", copies)));
            }
            case Parameter.Declared declared -> {
                String method = switch (declared.kind()) {
                    case EVENT -> "events";
                    case SIGNAL -> "outbox";
                    case INPUT -> "inputs";
                    case COMMAND -> "commands";
                    default -> "perSeat";
                };
                yield bound(
                        declared,
                        CodeBlock.of("$N.$L($L)", binder, method, GeneratedSources.descriptor(declared.declaration())));
            }
            case Parameter.Constants record ->
                CodeBlock.of("$N", local(record, CodeBlock.of("($T) $N", record.type(), constants)));
            case Parameter.InboxOf inbox ->
                bound(inbox, CodeBlock.of("$N.inbox($L)", binder, GeneratedSources.descriptor(inbox.signal())));
            case Parameter.Provided provided -> bound(provided, BoundFields.provided(binder, provided));
            case Parameter.Changed _ -> CodeBlock.of("$N", bindings.hookValue);
            case Parameter.LookupOf lookup -> bound(lookup, BoundFields.lookup(binder, lookup.view()));
            case Parameter.QueryOf query -> bound(query, BoundFields.query(binder, query));
        };
    }

    private CodeBlock view(Parameter.View view) {
        String place = placeField(view, BoundFields.place(loop, view));
        places.put(view, CodeBlock.of("$N", place));
        if (seeksRows && view.isSparse()) {
            return sparseView(view, place);
        }
        String name;
        if (view.columns()) {
            name = bindings.field(view, CodeBlock.of("new $T($N, $N)", view.type(), loop, place));
        } else {
            // An absent view is null from the start. Choosing between a live view and null at the call makes C2 of JDK
            // 25.0.3 lose the view when it deoptimises.
            CodeBlock made = CodeBlock.of("$T.enter(new $T($N))", Access.class, view.type(), place);
            name = local(view, view.optional() ? CodeBlock.of("$N.isPresent() ? $L : null", place, made) : made);
            cursors.add(name);
            return CodeBlock.of("$N", name);
        }
        return view.optional() ? CodeBlock.of("$N.isPresent() ? $N : null", place, name) : CodeBlock.of("$N", name);
    }

    private CodeBlock sparseView(Parameter.View view, String place) {
        String name = names.newName(view.element().getSimpleName().toString());
        sparseViews.addStatement(
                view.optional()
                        ? "$1T $2N = $3N.seek($4N, $5N).isPresent() ? new $1T($4N) : null"
                        : "$1T $2N = new $1T($3N.seek($4N, $5N))",
                view.type(),
                name,
                loop,
                place,
                row);
        return CodeBlock.of("$N", name);
    }

    private CodeBlock service(Parameter.Service service) {
        return switch (service.type()) {
            case TICK -> {
                String clock = bindings.field(ClassName.get(Binder.class), "clock", CodeBlock.of("$N", binder));
                yield CodeBlock.of("$N", local(service, CodeBlock.of("$N.tick()", clock)));
            }
            case ENTITY ->
                step.role().isHook()
                        ? CodeBlock.of("$N", bindings.hookEntity)
                        : CodeBlock.of("$N.entity($N)", loop, row);
            case INDEX -> CodeBlock.of("$N.firstIndex() + $N", loop, row);
            case CHUNK -> CodeBlock.of("$N", loop);
            case CHANGES -> bound(service, CodeBlock.of("$N.changes()", binder));
            case ENTITIES -> bound(service, CodeBlock.of("$N.entities()", binder));
            case SEATS -> bound(service, CodeBlock.of("$N.seats()", binder));
            case LOG -> bound(service, CodeBlock.of("$N.log()", binder));
            case DRAW -> bound(service, CodeBlock.of("$N.draw()", binder));
            case RNG -> bound(service, CodeBlock.of("$N.rng()", binder));
        };
    }

    private CodeBlock bound(Parameter parameter, CodeBlock value) {
        return CodeBlock.of("$N", bindings.field(parameter, value));
    }

    private String placeField(Parameter parameter, CodeBlock value) {
        return bindings.field(ClassName.get(Place.class), parameter.element().getSimpleName() + "Place", value);
    }

    private String local(Parameter parameter, CodeBlock value) {
        String name = names.newName(parameter.element().getSimpleName().toString());
        preamble.addStatement("$T $N = $L", TypeName.get(parameter.element().asType()), name, value);
        return name;
    }
}
