package dev.shoal.codegen;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.shoal.codegen.check.GameRules;
import dev.shoal.codegen.check.SystemRules;
import dev.shoal.codegen.emit.DescriptorWriter;
import dev.shoal.codegen.emit.ProtocolWriter;
import dev.shoal.codegen.emit.RoutineWriter;
import dev.shoal.codegen.emit.ViewWriter;
import dev.shoal.codegen.emit.WorldWriter;
import dev.shoal.codegen.emit.machine.MachineSheetWriter;
import dev.shoal.codegen.emit.machine.MachineWriter;
import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.GameModel;
import dev.shoal.codegen.model.JobPlan;
import dev.shoal.codegen.model.MachineModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Planner;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.codegen.read.DeclarationReader;
import dev.shoal.codegen.read.GameReader;
import dev.shoal.codegen.read.MachineReader;
import dev.shoal.codegen.read.ProtocolReader;
import dev.shoal.codegen.read.SystemReader;
import dev.shoal.layout.Kind;
import java.util.List;
import java.util.function.BiPredicate;
import javax.lang.model.element.TypeElement;

/** The kinds of source, in the order of their rounds: each may name the classes that the ones before it generate. */
enum Stage {
    MACHINE_SHEETS {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            MachineReader.refuseStrays(source, problems);
            return MachineReader.isMachine(source)
                    ? MachineSheetWriter.write(MachineReader.read(source, false, problems))
                    : List.of();
        }
    },
    DECLARATIONS {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            Declaration declaration = DeclarationReader.read(source, problems).orElse(null);
            if (declaration == null || declaration.kind() == Kind.STRUCT) {
                return List.of();
            }
            if (declaration.name().topLevelClassName().canonicalName().equals("Columns")) {
                problems.report(
                        Mistake.RESERVED_NAME,
                        source,
                        "Every view has a class Columns. Rename yours, or put it in a package.");
                return List.of();
            }
            JavaFile descriptor = DescriptorWriter.write(declaration);
            return declaration.kind() == Kind.COMPONENT || declaration.kind() == Kind.SINGLETON
                    ? List.of(descriptor, ViewWriter.view(declaration), ViewWriter.mut(declaration))
                    : List.of(descriptor);
        }
    },
    PROTOCOLS {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            return List.of(ProtocolWriter.write(ProtocolReader.read(source, problems)));
        }
    },
    MACHINES {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            MachineModel machine = MachineReader.read(source, true, problems);
            return List.of(
                    MachineWriter.write(machine, problems.all().isEmpty() ? MachineReader.stateOf(source) : null));
        }
    },
    GAMES {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            GameModel game = GameReader.read(source, problems);
            game.systems().forEach(system -> SystemRules.check(SystemReader.read(system, problems), problems));
            GameRules.check(game, processed, problems);
            // The build will fail. An empty world keeps the real errors from drowning in "cannot find symbol".
            return List.of(WorldWriter.write(
                    problems.all().isEmpty()
                            ? game
                            : new GameModel(source, List.of(), 1, List.of(), List.of(), List.of(), List.of())));
        }
    },
    SYSTEMS {
        @Override
        List<JavaFile> run(
                TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems) {
            SystemModel system = SystemReader.read(source, problems);
            SystemRules.check(system, problems);
            return problems.all().isEmpty() && !problems.isWaiting() ? write(system, planner.plan(system)) : List.of();
        }
    };

    private static List<JavaFile> write(SystemModel system, JobPlan plan) {
        JavaFile routine = RoutineWriter.write(system, plan);
        return plan instanceof JobPlan.InLanes lanes ? List.of(routine, lanes.file()) : List.of(routine);
    }

    /** Reads and checks a source, and returns its files. It has no effect but on {@code problems}, so it can run again. */
    abstract List<JavaFile> run(
            TypeElement source, BiPredicate<TypeElement, ClassName> processed, Planner planner, Problems problems);
}
