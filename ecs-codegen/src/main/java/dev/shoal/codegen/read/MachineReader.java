package dev.shoal.codegen.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.codegen.model.MachineModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.data.Ref;
import dev.shoal.layout.Kind;
import dev.shoal.math.Rng;
import dev.shoal.runtime.Generated;
import dev.shoal.schema.Action;
import dev.shoal.schema.Condition;
import dev.shoal.schema.LocalTime;
import dev.shoal.schema.StateMachine;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @StateMachine}. */
public final class MachineReader {
    /** Each of them and its opposite is a case of a union, which has up to 256. */
    private static final int MAX_WORDS = 127;

    /** The sheet's class has these within it. */
    private static final List<String> RESERVED = List.of("Components", "Actions", "Conditions", "Nothing");

    private final TypeElement machine;
    private final Problems problems;
    private final @Nullable ParameterReader parameters;

    private MachineReader(TypeElement machine, boolean withServices, Problems problems) {
        this.machine = machine;
        this.problems = problems;
        parameters = withServices ? new ParameterReader(machine, problems) : null;
    }

    public static boolean isMachine(TypeElement type) {
        return Mirrors.has(type, StateMachine.class);
    }

    /** What is wrong is reported and left out. Without {@code withServices} it needs no generated class. */
    public static MachineModel read(TypeElement machine, boolean withServices, Problems problems) {
        return new MachineReader(machine, withServices, problems).read();
    }

    /** The machine's generated component, or null if it could not be written. */
    public static @Nullable TypeElement stateOf(TypeElement machine) {
        String name = GeneratedNames.machineState(machine).simpleName();
        return ElementFilter.typesIn(Mirrors.packageOf(machine).getEnclosedElements()).stream()
                .filter(type -> type.getSimpleName().contentEquals(name) && Mirrors.has(type, Generated.class))
                .findFirst()
                .orElse(null);
    }

    /** Reports the methods that are marked as a machine's, in a class that is none. */
    public static void refuseStrays(TypeElement type, Problems problems) {
        strays(type)
                .forEach(method -> problems.report(
                        Mistake.STATE_MACHINE,
                        method,
                        method.getSimpleName() + " belongs to a state machine. Mark " + type.getSimpleName()
                                + " with @StateMachine."));
    }

    public static Stream<ExecutableElement> strays(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> !isMachine(type)
                        && Stream.of(Condition.class, Action.class, LocalTime.class)
                                .anyMatch(mark -> Mirrors.has(method, mark)));
    }

    private MachineModel read() {
        if (!Mirrors.isVisible(machine, machine)) {
            problems.report(
                    Mistake.INACCESSIBLE,
                    machine,
                    machine.getSimpleName()
                            + " is private, so generated code cannot name it. Make it package-private.");
        }
        Set<String> componentWords = reservedWords();
        List<MachineModel.Granted> components =
                Mirrors.classes(machine, StateMachine.class, "components", problems).stream()
                        .filter(this::isGrantable)
                        .map(type -> new MachineModel.Granted(type, type.getRecordComponents()))
                        .filter(granted -> claim(componentWords, machine, granted.word(), granted.opposite()))
                        .toList();
        Set<String> conditionWords = reservedWords();
        conditionWords.addAll(List.of(MachineModel.AFTER, MachineModel.AFTER_SECONDS));
        List<MachineModel.Call> conditions = calls(Condition.class, "boolean").stream()
                .filter(call -> claim(conditionWords, call.element(), call.word(), call.opposite()))
                .toList();
        Set<String> actionWords = reservedWords();
        List<MachineModel.Call> actions = calls(Action.class, "void").stream()
                .filter(call -> claim(actionWords, call.element(), call.word()))
                .toList();
        List<MachineModel.Call> times = calls(LocalTime.class, Tick.class.getName());
        if (times.size() > 1
                || times.stream().anyMatch(time -> !time.arguments().isEmpty())) {
            refuse(
                    times.getLast().element(),
                    "A machine has one @LocalTime method, which takes nothing from the sheet.");
            times = List.of();
        }
        if (Stream.of(components, conditions, actions).anyMatch(words -> words.size() > MAX_WORDS)) {
            problems.report(
                    Mistake.TOO_LARGE,
                    machine,
                    "A machine has up to " + MAX_WORDS + " each of components, conditions and actions. Split it.");
            return new MachineModel(machine, List.of(), List.of(), List.of(), null);
        }
        return new MachineModel(machine, components, conditions, actions, times.isEmpty() ? null : times.getFirst());
    }

    private Set<String> reservedWords() {
        Set<String> words = new HashSet<>(RESERVED);
        words.add(GeneratedNames.machineSheet(machine).simpleName());
        return words;
    }

    private boolean claim(Set<String> taken, Element owner, String... words) {
        for (String word : words) {
            if (!taken.add(word)) {
                problems.report(
                        Mistake.NAME_TAKEN,
                        owner,
                        "The sheet of " + machine.getSimpleName() + " has the word " + word
                                + " already. Use another name.");
                return false;
            }
        }
        return true;
    }

    private boolean isGrantable(TypeElement type) {
        boolean grantable = Mirrors.kind(type) == Kind.COMPONENT
                && type.getKind() == ElementKind.RECORD
                && Mirrors.isVisible(type, machine)
                && Slot.of(type).stream().noneMatch(slot -> Mirrors.is(slot.type(), Rng.class));
        if (!grantable) {
            refuse(
                    machine,
                    "A state gives only a @Component record that the machine can name and that has no Rng. Take "
                            + type.getSimpleName() + " out of the list.");
        }
        return grantable;
    }

    private List<MachineModel.Call> calls(Class<? extends Annotation> mark, String returns) {
        List<MachineModel.Call> calls = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(machine.getEnclosedElements())) {
            if (!Mirrors.has(method, mark)) {
                continue;
            }
            if (!method.getModifiers().contains(Modifier.STATIC)
                    || method.getModifiers().contains(Modifier.PRIVATE)
                    || !method.getTypeParameters().isEmpty()
                    || !method.getThrownTypes().isEmpty()
                    || !TypeName.get(method.getReturnType())
                            .withoutAnnotations()
                            .toString()
                            .equals(returns)) {
                refuse(
                        method,
                        "Make the @" + mark.getSimpleName() + " method " + method.getSimpleName()
                                + " static and not private, with no type parameters or throws clause, and let it return "
                                + returns + ".");
            } else {
                calls.add(call(method, mark == Action.class));
            }
        }
        return calls;
    }

    private MachineModel.Call call(ExecutableElement method, boolean mayWrite) {
        List<VariableElement> arguments = new ArrayList<>();
        List<Parameter> services = new ArrayList<>();
        for (VariableElement element : method.getParameters()) {
            if (isArgument(element.asType())) {
                arguments.add(element);
                continue;
            }
            Parameter service = parameters == null ? null : parameters.read(element, Role.EACH, null);
            if (service != null) {
                services.add(service);
                if (SystemModel.Step.isPerChunk(service)) {
                    refuse(
                            element,
                            "A machine runs one entity at a time. Take a view in place of " + element.getSimpleName()
                                    + ".");
                } else if (!mayWrite && writes(service)) {
                    refuse(
                            element,
                            "Only an @Action may change anything. Take " + element.getSimpleName()
                                    + " there, or take a View.");
                }
            }
        }
        return new MachineModel.Call(method, arguments, services);
    }

    private static boolean isArgument(TypeMirror type) {
        TypeElement named = Mirrors.classOf(type);
        return named == null
                ? type.getKind().isPrimitive() && type.getKind() != TypeKind.CHAR
                : named.getKind() == ElementKind.ENUM
                        || Mirrors.is(type, String.class)
                        || Mirrors.is(type, Ref.class)
                        || (!Mirrors.is(type, Entity.class) && LibraryValues.composite(ClassName.get(named)) != null);
    }

    private static boolean writes(Parameter parameter) {
        return switch (parameter) {
            case Parameter.View view -> view.writes();
            case Parameter.SingletonView view -> view.writes();
            case Parameter.LookupOf lookup -> lookup.view().writes();
            case Parameter.QueryOf query -> query.cells().stream().anyMatch(MachineReader::writes);
            case Parameter.Provided provided ->
                provided.changesState() || !provided.writes().isEmpty();
            case Parameter.Declared declared -> declared.kind() == Kind.EVENT || declared.kind() == Kind.SIGNAL;
            default -> parameter.is(Parameter.Service.Type.CHANGES);
        };
    }

    private void refuse(Element element, String message) {
        problems.report(Mistake.STATE_MACHINE, element, message);
    }
}
