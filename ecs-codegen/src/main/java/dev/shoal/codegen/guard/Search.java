package dev.shoal.codegen.guard;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Follows the calls from the systems. A virtual call goes to every class that the search has seen made and to every
 * permitted subclass, so the search repeats until it learns nothing more.
 */
final class Search {
    private static final int MAX_DEPTH = 150;
    private static final int MAX_PASSES = 12;

    final ClassFiles classes;
    /** The top-level classes of this compilation. One that has no class file had errors of its own. */
    final Set<String> compiled;
    /** By {@code owner.name}: all that was stored in a field. */
    private final Map<String, Mark> fields = new HashMap<>();

    /** The classes that have an instance which some initialiser made. */
    final Set<String> madeStatically = new HashSet<>();

    private final Set<String> made = new LinkedHashSet<>();
    private final Map<Call, Outcome> outcomes = new HashMap<>();
    private boolean learned;
    private int depth;

    record Target(ClassNode owner, MethodNode method) {}

    /** {@code spoiled} is a hazard whose result was stored where the search cannot follow it. */
    record Outcome(
            Mark result, List<Finding> findings, @Nullable Finding spoiled) {
        static final Outcome HARMLESS = new Outcome(Mark.CLEAN, List.of(), null);
    }

    private record Call(Target target, List<? extends Mark> arguments, boolean initialising) {}

    Search(ClassFiles classes, Set<String> compiled) {
        this.classes = classes;
        this.compiled = compiled;
    }

    /** Takes the generated classes that run the systems. */
    List<Finding> from(Collection<String> routines) {
        Map<Object, Finding> findings = new LinkedHashMap<>();
        learned = true;
        for (int pass = 0; learned && pass < MAX_PASSES; pass++) {
            learned = false;
            outcomes.clear();
            routines.stream()
                    .map(classes::find)
                    .filter(Objects::nonNull)
                    .flatMap(routine -> routine.methods.stream()
                            .filter(method -> !method.name.equals("<clinit>"))
                            .map(method -> new Target(routine, method)))
                    .flatMap(target -> run(target, List.of(), false).findings.stream())
                    .forEach(finding -> findings.putIfAbsent(finding.identity(), finding));
        }
        return List.copyOf(findings.values());
    }

    /** While {@code initialising}, a hazard is not reported, but taints the values that it goes into. */
    Outcome run(Target target, List<? extends Mark> arguments, boolean initialising) {
        Call call = new Call(target, arguments, initialising);
        Outcome known = outcomes.putIfAbsent(call, Outcome.HARMLESS);
        if (known != null) {
            return known;
        }
        MethodFlow flow = new MethodFlow(this, target, arguments, initialising);
        depth++;
        try {
            if (!flow.isExcused()) {
                if (depth > MAX_DEPTH || (target.method.access & Opcodes.ACC_NATIVE) != 0) {
                    flow.refuse(
                            Hazard.UNKNOWN,
                            depth > MAX_DEPTH ? "A chain of more than " + MAX_DEPTH + " calls" : "A native method");
                } else {
                    new Analyzer<>(flow).analyze(target.owner.name, target.method);
                }
            }
        } catch (AnalyzerException e) {
            flow.refuse(Hazard.UNKNOWN, "A method that cannot be analysed (" + e.getMessage() + ")");
        } finally {
            depth--;
        }
        outcomes.put(call, flow.outcome());
        return flow.outcome();
    }

    /** The method that a class has for a name and a descriptor, or null if only a library's class has one. */
    @Nullable
    Target resolve(String owner, String name, String descriptor) {
        for (String each : classes.lineage(owner)) {
            ClassNode type = classes.find(each);
            for (MethodNode method : type == null ? List.<MethodNode>of() : type.methods) {
                if (type != null && method.name.equals(name) && method.desc.equals(descriptor)) {
                    return new Target(type, method);
                }
            }
        }
        return null;
    }

    /** The class, and the subclasses that a value of it may have. */
    Set<String> receivers(String owner) {
        Set<String> receivers = new LinkedHashSet<>(List.of(owner));
        ClassNode type = classes.find(owner);
        if (type != null && type.permittedSubclasses != null) {
            type.permittedSubclasses.forEach(subclass -> receivers.addAll(receivers(subclass)));
        }
        made.stream().filter(each -> classes.lineage(each).contains(owner)).forEach(receivers::add);
        return receivers;
    }

    /** Notes a new object, and returns its methods that a library may call back. */
    List<Target> make(String name, boolean initialising) {
        learned |= made.add(name);
        learned |= initialising && madeStatically.addAll(classes.lineage(name));
        Set<String> declared = new HashSet<>();
        for (String each : classes.lineage(name)) {
            try {
                Class<?> type = ClassFiles.isLibrary(each)
                        ? Class.forName(each.replace('/', '.'), false, Search.class.getClassLoader())
                        : Object.class;
                Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                        .forEach(method -> declared.add(method.getName()));
            } catch (ClassNotFoundException _) {
                // Then a call to it is not on the allow-list either.
            }
        }
        declared.removeAll(List.of("toString", "hashCode", "equals", "clone", "finalize"));
        return classes.lineage(name).stream()
                .map(classes::find)
                .filter(Objects::nonNull)
                .flatMap(type -> type.methods.stream()
                        .filter(method -> declared.contains(method.name))
                        .map(method -> new Target(type, method)))
                .toList();
    }

    Mark field(String key) {
        return fields.getOrDefault(key, Mark.CLEAN);
    }

    void store(String key, Mark value) {
        Mark merged = field(key).or(value.only(Mark.HASHED | Mark.YIELDS_HASHED | Mark.MUTABLE));
        learned |= !merged.equals(field(key));
        fields.put(key, merged);
    }
}
