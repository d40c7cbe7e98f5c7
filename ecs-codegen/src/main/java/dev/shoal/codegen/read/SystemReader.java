package dev.shoal.codegen.read;

import dev.shoal.codegen.model.GroupModel;
import dev.shoal.codegen.model.LoopModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.math.Rng;
import dev.shoal.runtime.ViewOf;
import dev.shoal.world.Changes;
import dev.shoal.world.Events;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import dev.shoal.world.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a class that has system methods. */
public final class SystemReader {
    /** These work only in the call and on the thread that they were given to. */
    private static final List<Class<?>> LENT = List.of(
            Changes.class, Events.class, Inputs.class, Inbox.class, Outbox.class, Lookup.class, Query.class, Rng.class);

    private final TypeElement system;
    private final Problems problems;
    private final ParameterReader parameters;

    private SystemReader(TypeElement system, Problems problems) {
        this.system = system;
        this.problems = problems;
        this.parameters = new ParameterReader(system, problems);
    }

    public static boolean isSystem(TypeElement type) {
        return GroupModel.isGroup(type)
                || ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .anyMatch(method ->
                                Stream.of(Role.values()).anyMatch(role -> Mirrors.has(method, role.annotation())));
    }

    public static SystemModel read(TypeElement system, Problems problems) {
        return new SystemReader(system, problems).read();
    }

    private SystemModel read() {
        List<SystemModel.Step> steps = new ArrayList<>();
        parameters.isVisible(system, system);
        List<ExecutableElement> methods = ElementFilter.methodsIn(system.getEnclosedElements());
        TypeMirror constants = null;
        for (Role role : Role.values()) {
            for (ExecutableElement method : methods) {
                if (Mirrors.has(method, role.annotation()) && isCallable(method, role, steps)) {
                    steps.add(step(method, role, constants));
                    constants = role == Role.BEFORE ? constants(method) : constants;
                }
            }
        }
        for (ExecutableElement method : methods) {
            if (Stream.of(Role.values()).noneMatch(role -> Mirrors.has(method, role.annotation()))) {
                LoopModel _ = new LoopReader(method, parameters, problems).read(null);
            }
            if (Stream.of(Role.values()).noneMatch(role -> role.loops() && Mirrors.has(method, role.annotation()))
                    && parameters.filters(method).all().findAny().isPresent()) {
                problems.report(
                        Mistake.FILTER,
                        method,
                        method.getSimpleName()
                                + " is no loop, so it has nothing to filter. Make it @Each or @Job, or put the filter on a Query parameter.");
            }
        }
        return new SystemModel(system, Mirrors.formerNames(system), steps, GroupReader.read(system, steps, problems));
    }

    private SystemModel.Step step(ExecutableElement method, Role role, @Nullable TypeMirror constants) {
        List<Parameter> taken = new ArrayList<>();
        for (VariableElement element : method.getParameters()) {
            Parameter parameter = parameters.read(element, role, constants);
            if (parameter != null) {
                taken.add(parameter);
            }
        }
        LoopModel loop = new LoopReader(method, parameters, problems).read(role);
        return new SystemModel.Step(
                method, role, taken, parameters.filters(method).and(loop.required()), loop);
    }

    private boolean isCallable(ExecutableElement method, Role role, List<SystemModel.Step> earlier) {
        Optional<SystemModel.Step> rival = earlier.stream()
                .filter(step -> step.element().equals(method)
                        || (step.role() == role && !role.isHook())
                        || (step.role().isBody() && role.isBody()))
                .findFirst();
        String flaw;
        if (rival.isPresent()) {
            flaw = rival.get().element().equals(method)
                    ? "is also " + rival.get().role() + ". Give each annotation a method of its own."
                    : "comes beside the " + rival.get().role() + " method "
                            + rival.get().element().getSimpleName() + ". Move one of them to a system of its own.";
        } else if (!method.getModifiers().contains(Modifier.STATIC)) {
            flaw = "is not static. A system has no state, so make it static.";
        } else if (method.getModifiers().contains(Modifier.PRIVATE)) {
            flaw = "is private, so generated code cannot call it. Make it package-private.";
        } else if (!method.getTypeParameters().isEmpty()) {
            flaw = "is generic. Remove its type parameters.";
        } else if (!method.getThrownTypes().isEmpty()) {
            flaw = "has a throws clause. Remove it, and throw only unchecked exceptions.";
        } else if (role != Role.BEFORE && method.getReturnType().getKind() != TypeKind.VOID) {
            flaw = "returns a value, which nothing would get. Make it void.";
        } else {
            return true;
        }
        problems.report(
                Mistake.SYSTEM_METHOD, method, "The " + role + " method " + method.getSimpleName() + " " + flaw);
        return false;
    }

    /** The record that a {@code @Before} method returns, or null. */
    private @Nullable TypeMirror constants(ExecutableElement before) {
        TypeMirror returned = before.getReturnType();
        if (returned.getKind() == TypeKind.VOID || returned.getKind() == TypeKind.BOOLEAN) {
            return null;
        }
        if (Mirrors.isUnresolved(returned)) {
            problems.waitForType();
            return null;
        }
        TypeMirror type = Mirrors.is(returned, Optional.class) ? Mirrors.typeArgument(returned) : returned;
        TypeElement record = type == null ? null : Mirrors.classOf(type);
        if (record == null
                || record.getKind() != ElementKind.RECORD
                || !record.getTypeParameters().isEmpty()) {
            problems.report(
                    Mistake.SYSTEM_METHOD,
                    before,
                    "The @Before method " + before.getSimpleName() + " returns " + returned
                            + ". Return void, boolean, a record without type parameters, or an Optional of one.");
            return null;
        }
        parameters.isVisible(before, record);
        requireConstant(record, new HashSet<>());
        return type;
    }

    private void requireConstant(TypeElement record, Set<TypeElement> seen) {
        if (!seen.add(record)) {
            return;
        }
        for (Slot slot : Slot.of(record)) {
            mentioned(slot.type()).forEach(type -> {
                if (Mirrors.has(type, ViewOf.class)
                        || LENT.stream().anyMatch(lent -> Mirrors.is(type.asType(), lent))) {
                    problems.report(
                            Mistake.SHARED_WRITE,
                            slot.element(),
                            slot + " would share a " + type.getSimpleName()
                                    + " with the loop. Copy the values into the record, or let the loop take it as a parameter.");
                } else if (type.getKind() == ElementKind.RECORD) {
                    requireConstant(type, seen);
                }
            });
        }
    }

    private static Stream<TypeElement> mentioned(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return mentioned(array.getComponentType());
        }
        TypeElement named = Mirrors.classOf(type);
        return named == null
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(named),
                        ((DeclaredType) type).getTypeArguments().stream().flatMap(SystemReader::mentioned));
    }
}
