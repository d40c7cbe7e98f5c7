package dev.shoal.codegen.guard;

import static java.util.Objects.requireNonNull;

import dev.shoal.runtime.Generated;
import dev.shoal.schema.Unguarded;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.util.Printer;

/** Runs one method on marks in place of values, and notes its hazards. */
final class MethodFlow extends Interpreter<Mark> {
    private static final int MAX_FINDINGS = 100;
    private static final Pattern FLOAT_OPERATION = Pattern.compile("[FD](ADD|SUB|MUL|DIV|REM|NEG|CMP.|2.)|.2[FD]");

    final Search search;
    final boolean initialising;
    /** By a library's class: the taint of its constructor, which has no result to carry it. */
    final Map<String, Mark> constructed = new HashMap<>();
    /** Keeps each object's declared class, which says whose {@code toString} a string will call. */
    private final BasicInterpreter types = new BasicInterpreter(Opcodes.ASM9) {
        @Override
        public @Nullable BasicValue newValue(@Nullable Type type) {
            return type != null && type.getSort() >= Type.ARRAY && !type.equals(NULL_TYPE)
                    ? new BasicValue(type)
                    : super.newValue(type);
        }

        @Override
        public BasicValue merge(BasicValue first, BasicValue second) {
            return !first.equals(second) && first.isReference() && second.isReference()
                    ? BasicValue.REFERENCE_VALUE
                    : super.merge(first, second);
        }
    };

    private final Search.Target target;
    private final Iterator<? extends Mark> arguments;
    private final Calls calls = new Calls(this);
    private final Map<Object, Finding> findings = new LinkedHashMap<>();
    private Mark result = Mark.CLEAN;
    private @Nullable Finding spoiled;
    private @Nullable AbstractInsnNode current;

    MethodFlow(Search search, Search.Target target, List<? extends Mark> arguments, boolean initialising) {
        super(Opcodes.ASM9);
        this.search = search;
        this.target = target;
        this.arguments = arguments.iterator();
        this.initialising = initialising;
    }

    Search.Outcome outcome() {
        return new Search.Outcome(result, List.copyOf(findings.values()), spoiled);
    }

    boolean isExcused() {
        return excuses(target.method().invisibleAnnotations) || excuses(target.owner());
    }

    /** Reports a hazard at the present instruction, and returns the mark of its result. */
    Mark refuse(Hazard hazard, String subject) {
        return adopt(new Finding(hazard, subject, List.of()));
    }

    /** The same for a hazard in what the present instruction reaches. */
    Mark adopt(Finding inner) {
        Finding finding = inner.calledFrom(site());
        if (initialising) {
            result = result.or(new Mark(result.basic(), 0, target.method().desc.endsWith("V") ? null : finding));
            return new Mark(BasicValue.REFERENCE_VALUE, 0, finding);
        }
        if (findings.size() < MAX_FINDINGS) {
            findings.putIfAbsent(finding.identity(), finding);
        }
        return Mark.CLEAN;
    }

    /** A value has gone where the search cannot follow it. */
    void lose(@Nullable Finding taint) {
        spoiled = spoiled == null ? taint : spoiled;
    }

    @Override
    public @Nullable Mark newValue(@Nullable Type type) {
        return Mark.CLEAN.as(types.newValue(type));
    }

    @Override
    public @Nullable Mark newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return (arguments.hasNext() ? arguments.next() : Mark.CLEAN).as(types.newValue(type));
    }

    @Override
    public @Nullable Mark newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        current = instruction;
        Mark mark = switch (instruction) {
            case FieldInsnNode field -> read(field, null);
            case TypeInsnNode made -> calls.make(made.desc);
            default -> Mark.CLEAN;
        };
        return mark.as(types.newOperation(instruction));
    }

    @Override
    public Mark copyOperation(AbstractInsnNode instruction, Mark value) {
        return value;
    }

    @Override
    public @Nullable Mark unaryOperation(AbstractInsnNode instruction, Mark value) throws AnalyzerException {
        current = instruction;
        Mark mark = switch (instruction.getOpcode()) {
            case Opcodes.GETFIELD -> read((FieldInsnNode) instruction, value);
            case Opcodes.PUTSTATIC -> write((FieldInsnNode) instruction, true, value);
            case Opcodes.MONITORENTER -> refuse(Hazard.THREADS, "A synchronized block");
            default -> branch(instruction, value.or(arithmetic(instruction)));
        };
        return mark.as(types.unaryOperation(instruction, value.basic()));
    }

    @Override
    public @Nullable Mark binaryOperation(AbstractInsnNode instruction, Mark first, Mark second)
            throws AnalyzerException {
        current = instruction;
        Mark mark = instruction instanceof FieldInsnNode field
                ? write(field, mayBeShared(field, first), second)
                : branch(instruction, first.or(second).or(arithmetic(instruction)));
        return mark.as(types.binaryOperation(instruction, first.basic(), second.basic()));
    }

    @Override
    public @Nullable Mark ternaryOperation(AbstractInsnNode instruction, Mark array, Mark index, Mark value) {
        current = instruction;
        lose(value.taint());
        if (array.is(Mark.SHARED) && !initialising) {
            refuse(Hazard.STATE, "This write to a static array");
        }
        return null;
    }

    @Override
    public @Nullable Mark naryOperation(AbstractInsnNode instruction, List<? extends Mark> values)
            throws AnalyzerException {
        current = instruction;
        Mark mark = switch (instruction) {
            case MethodInsnNode call -> calls.call(call.owner, call.name, call.desc, call.getOpcode(), values);
            case InvokeDynamicInsnNode dynamic -> calls.dynamic(dynamic, values);
            default -> Mark.CLEAN;
        };
        return mark.as(types.naryOperation(
                instruction, values.stream().map(Mark::basic).toList()));
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Mark value, Mark expected) {
        result = result.or(value);
    }

    @Override
    public Mark merge(Mark first, Mark second) {
        return requireNonNull(first.or(second).as(types.merge(first.basic(), second.basic())));
    }

    private boolean mayBeShared(FieldInsnNode use, Mark object) {
        return object.is(Mark.SHARED)
                || (!object.is(Mark.FRESH)
                        && search.madeStatically.contains(use.owner)
                        && !target.method().name.equals("<init>"));
    }

    /** A branch on a tainted value taints the result, and the statics set in its arms and first after them. */
    private Mark branch(AbstractInsnNode instruction, Mark condition) {
        AbstractInsnNode join = switch (instruction) {
            case JumpInsnNode jump -> jump.label;
            case TableSwitchInsnNode table -> table.dflt;
            case LookupSwitchInsnNode table -> table.dflt;
            default -> null;
        };
        if (join != null && condition.taint() != null) {
            result = result.or(condition.only(0));
            boolean joined = false;
            for (AbstractInsnNode next = instruction; next != null; next = next.getNext()) {
                joined |= next.equals(join);
                if (next.getOpcode() == Opcodes.PUTSTATIC) {
                    write((FieldInsnNode) next, false, condition.only(0));
                    if (joined) {
                        break;
                    }
                }
            }
        }
        return condition;
    }

    private Mark arithmetic(AbstractInsnNode instruction) {
        return FLOAT_OPERATION.matcher(Printer.OPCODES[instruction.getOpcode()]).matches()
                ? refuse(Hazard.FLOAT, "This calculation")
                : Mark.CLEAN;
    }

    /** {@code object} is null for a static field. */
    private Mark read(FieldInsnNode use, @Nullable Mark object) {
        String name = Finding.simpleName(use.owner) + "." + use.name;
        if (ClassFiles.isLibrary(use.owner)) {
            Hazard hazard = AllowList.hazardOf(use.owner + "." + use.name);
            return hazard == null ? Mark.CLEAN : refuse(hazard, name);
        }
        ClassNode owner = declarer(use);
        FieldNode field = owner == null ? null : fieldOf(owner, use);
        if (owner == null || field == null || excuses(field.invisibleAnnotations) || excuses(owner)) {
            return Mark.CLEAN;
        }
        Search.Target initialiser = object == null ? search.resolve(owner.name, "<clinit>", "()V") : null;
        Finding spoiler = initialiser == null
                ? null
                : search.run(initialiser, List.of(), true).spoiled();
        Mark stored = search.field(owner.name + "." + use.name);
        boolean shared = object == null || object.is(Mark.SHARED);
        boolean ownInitialiser = initialising && owner.name.equals(target.owner().name);
        if (shared && !ownInitialiser && ((field.access & Opcodes.ACC_FINAL) == 0 || stored.is(Mark.MUTABLE))) {
            return refuse(Hazard.STATE, name);
        }
        boolean container = (field.access & Opcodes.ACC_SYNTHETIC) == 0
                && (field.desc.startsWith("[") || field.desc.startsWith("Ljava/util/"));
        Finding taint = stored.taint() != null ? stored.taint() : container ? spoiler : null;
        Mark value = Mark.flagged(stored.flags() | (shared ? Mark.SHARED : 0));
        return taint == null ? value : value.or(adopt(taint));
    }

    private Mark write(FieldInsnNode use, boolean shared, Mark value) {
        ClassNode owner = declarer(use);
        FieldNode field = owner == null ? null : fieldOf(owner, use);
        if (owner == null || field == null || excuses(field.invisibleAnnotations) || excuses(owner)) {
            return Mark.CLEAN;
        }
        // A declaration's collections come back from the world in the order of their keys, whatever went in.
        search.store(
                owner.name + "." + use.name,
                use.getOpcode() == Opcodes.PUTFIELD && search.classes.isDeclaration(owner)
                        ? value.only(Mark.MUTABLE)
                        : value);
        return shared && !initialising
                ? refuse(Hazard.STATE, Finding.simpleName(use.owner) + "." + use.name)
                : Mark.CLEAN;
    }

    private @Nullable ClassNode declarer(FieldInsnNode use) {
        return search.classes.lineage(use.owner).stream()
                .map(search.classes::find)
                .filter(type -> type != null && fieldOf(type, use) != null)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable FieldNode fieldOf(ClassNode type, FieldInsnNode use) {
        return type.fields.stream()
                .filter(field -> field.name.equals(use.name))
                .findFirst()
                .orElse(null);
    }

    private boolean excuses(ClassNode type) {
        return search.classes.nest(type).anyMatch(each -> excuses(each.invisibleAnnotations));
    }

    private boolean excuses(@Nullable List<AnnotationNode> annotations) {
        AnnotationNode excuse = ClassFiles.annotation(annotations, Unguarded.class);
        if (excuse != null && excuse.values.getLast().toString().isBlank()) {
            refuse(Hazard.UNKNOWN, "An @Unguarded with no reason");
        }
        return excuse != null;
    }

    private Finding.Site site() {
        AbstractInsnNode at =
                current != null ? current : target.method().instructions.getFirst();
        while (at != null && !(at instanceof LineNumberNode)) {
            at = current != null ? at.getPrevious() : at.getNext();
        }
        ClassNode owner = target.owner();
        String file = owner.name.substring(0, owner.name.lastIndexOf('/') + 1)
                + Objects.requireNonNullElse(owner.sourceFile, "?");
        boolean generated = search.classes
                .nest(owner)
                .anyMatch(each -> ClassFiles.annotation(each.invisibleAnnotations, Generated.class) != null);
        return new Finding.Site(
                owner.name, target.method().name, file, at instanceof LineNumberNode line ? line.line : 0, generated);
    }
}
