package dev.shoal.codegen.guard;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Judges one method's calls: a library's by the allow-list, and any other by following it. */
record Calls(MethodFlow flow) {
    private static final Pattern PRINTS = Pattern.compile(
            "java/(lang/String\\.valueOf|lang/StringBuilder\\.append|util/Objects\\.toString)\\(Ljava/lang/Object;\\).*");
    private static final String TO_STRING = "()Ljava/lang/String;";

    Mark make(String type) {
        if (ClassFiles.isLibrary(type)) {
            return newLibraryObject(type);
        }
        Mark inherited = newLibraryObject(inheritedFrom(type, "toString"));
        return inherited
                .or(Mark.flagged(flow.initialising ? 0 : Mark.FRESH))
                .or(later(flow.search.make(type, flow.initialising), List.of()).only(0));
    }

    Mark call(String owner, String name, String descriptor, int opcode, List<? extends Mark> arguments) {
        if (ClassFiles.isLibrary(owner)) {
            return library(owner, name, descriptor, opcode, arguments);
        }
        if (flow.search.classes.find(owner) == null) {
            return flow.search.compiled.contains(owner.replaceFirst("\\$.*", ""))
                    ? Mark.CLEAN
                    : flow.refuse(Hazard.UNKNOWN, Finding.simpleName(owner) + ", whose class file is missing,");
        }
        List<Search.Target> targets = targets(owner, name, descriptor, opcode);
        if (targets.isEmpty()) {
            return library(inheritedFrom(owner, name), name, descriptor, opcode, arguments);
        }
        Mark result = Mark.CLEAN;
        for (Search.Target target : targets) {
            Search.Outcome outcome = flow.search.run(target, arguments, flow.initialising);
            outcome.findings().forEach(flow::adopt);
            flow.lose(outcome.spoiled());
            result = result.or(outcome.result());
        }
        return result;
    }

    Mark dynamic(InvokeDynamicInsnNode call, List<? extends Mark> arguments) {
        return switch (call.bsm.getOwner()) {
            case "java/lang/invoke/LambdaMetafactory" -> lambda((Handle) call.bsmArgs[1], arguments);
            case "java/lang/invoke/StringConcatFactory" ->
                Stream.of(Type.getArgumentTypes(call.desc)).map(this::printed).reduce(joined(arguments), Mark::or);
            case "java/lang/runtime/ObjectMethods" ->
                call.name.equals("hashCode") ? flow.refuse(Hazard.IDENTITY, "A record's hashCode") : Mark.CLEAN;
            case "java/lang/runtime/SwitchBootstraps" -> Mark.CLEAN;
            default -> flow.refuse(Hazard.UNKNOWN, "This dynamic call");
        };
    }

    private Mark newLibraryObject(String type) {
        // The hazards of its constructor come at the call, after which the object's mark can no longer change.
        boolean stateful = AllowList.hazardOf(type + ".<init>(J)V") == Hazard.STATE;
        return Mark.flagged(AllowList.resultOf(type + ".<init>", List.of()) | (stateful ? Mark.MUTABLE : 0));
    }

    private Mark joined(List<? extends Mark> arguments) {
        Mark all = arguments.stream().<Mark>map(each -> each).reduce(Mark.CLEAN, Mark::or);
        return all.is(Mark.HASHED) ? flow.refuse(Hazard.ORDER, "This string") : all.only(0);
    }

    private Mark printed(Type type) {
        return switch (type.getSort()) {
            case Type.FLOAT, Type.DOUBLE -> flow.refuse(Hazard.FLOAT, "This string");
            case Type.ARRAY -> flow.refuse(Hazard.IDENTITY, "An array in a string");
            case Type.OBJECT -> call(type.getInternalName(), "toString", TO_STRING, Opcodes.INVOKEVIRTUAL, List.of());
            default -> Mark.CLEAN;
        };
    }

    private Mark lambda(Handle body, List<? extends Mark> captured) {
        int opcode = switch (body.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
            default -> Opcodes.INVOKESPECIAL;
        };
        Mark made = body.getTag() == Opcodes.H_NEWINVOKESPECIAL ? yielding(make(body.getOwner())) : Mark.CLEAN;
        List<Search.Target> targets = targets(body.getOwner(), body.getName(), body.getDesc(), opcode);
        return made.or(
                targets.isEmpty()
                        ? yielding(call(body.getOwner(), body.getName(), body.getDesc(), opcode, captured))
                        : later(targets, captured));
    }

    private static Mark yielding(Mark result) {
        return result.only(0).or(Mark.flagged(result.is(Mark.HASHED) ? Mark.YIELDS_HASHED : 0));
    }

    /** For code that runs when the value that holds it is used, which may be long after a class's initialiser. */
    private Mark later(List<Search.Target> targets, List<? extends Mark> arguments) {
        Mark function = Mark.CLEAN;
        for (Search.Target target : targets) {
            Search.Outcome outcome = flow.search.run(target, arguments, false);
            function = outcome.findings().stream()
                    .map(flow::adopt)
                    .reduce(function.or(yielding(outcome.result())), Mark::or);
        }
        return function;
    }

    private List<Search.Target> targets(String owner, String name, String descriptor, int opcode) {
        boolean virtual =
                (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE) && !ClassFiles.isLibrary(owner);
        return (virtual ? flow.search.receivers(owner) : Set.of(owner))
                .stream()
                        .map(receiver -> flow.search.resolve(receiver, name, descriptor))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList();
    }

    /** The library's class from which a user's class has a method. */
    private String inheritedFrom(String owner, String name) {
        List<String> libraries = flow.search.classes.lineage(owner).stream()
                .filter(ClassFiles::isLibrary)
                .toList();
        boolean ofObject = Stream.of(Object.class.getMethods())
                .anyMatch(method -> method.getName().equals(name));
        return libraries.stream()
                .filter(each -> ofObject || !each.equals("java/lang/Object"))
                .findFirst()
                .orElse("java/lang/Object");
    }

    private Mark library(String owner, String name, String descriptor, int opcode, List<? extends Mark> arguments) {
        String member = owner + "." + name + descriptor;
        Hazard hazard = AllowList.hazardOf(member);
        if (hazard == null) {
            hazard = AllowList.hazardOf(member, arguments, opcode != Opcodes.INVOKESTATIC, flow.initialising);
        }
        Type last = arguments.isEmpty() ? null : arguments.getLast().basic().getType();
        if (hazard == null
                && last != null
                && PRINTS.matcher(member).matches()
                && !last.equals(Type.getType(Object.class))) {
            return printed(last).or(arguments.getLast().only(0));
        }
        Mark result = arguments.stream()
                .map(argument -> argument.only(0))
                .reduce(Mark.flagged(AllowList.resultOf(member, arguments)), Mark::or);
        if (opcode != Opcodes.INVOKESTATIC
                && !arguments.isEmpty()
                && arguments.getFirst().is(Mark.MUTABLE)) {
            flow.lose(result.taint());
        }
        if (hazard != null && name.equals("<init>")) {
            flow.constructed.put(owner, flow.refuse(hazard, "new " + Finding.simpleName(owner)));
        } else if (hazard != null) {
            return result.or(flow.refuse(hazard, Finding.simpleName(owner) + "." + name));
        }
        return result.or(flow.constructed.getOrDefault(owner, Mark.CLEAN));
    }
}
