package dev.shoal.codegen;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.shoal.codegen.guard.Guard;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Planner;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.read.DeclarationReader;
import dev.shoal.codegen.read.GameReader;
import dev.shoal.codegen.read.MachineReader;
import dev.shoal.codegen.read.ProtocolReader;
import dev.shoal.codegen.read.SystemReader;
import dev.shoal.codegen.vectorize.Vectoriser;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Generates views, worlds and loops. Errors wait for the last round, so that everything that can be generated is, and
 * users see all their mistakes at once and nothing else.
 */
@SupportedAnnotationTypes({"dev.shoal.schema.*", "dev.shoal.runtime.*"})
public final class ShoalProcessor extends AbstractProcessor {
    /** Elements do not outlive their round, so sources are kept by name. */
    private record Source(Stage stage, String name) {}

    private final Set<Source> sources = new LinkedHashSet<>();
    private final Set<Source> done = new HashSet<>();
    private final Map<Source, Consumer<Problems>> failedWrites = new HashMap<>();

    /** Null under another compiler. */
    private @Nullable ProcessingEnvironment javac;

    private boolean firstRound = true;
    private Planner planner = Planner.WITHOUT_TREES;

    /** For the compiler. */
    public ShoalProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        try {
            javac = Guard.attach(environment);
            planner = javac == null ? planner : Vectoriser.of(javac);
        } catch (NoClassDefFoundError _) {
            // Another compiler may run on a JVM without javac's classes.
        }
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would make every -Xlint build warn.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        ElementFilter.typesIn(round.getRootElements()).forEach(this::collect);
        if (round.processingOver()) {
            if (javac == null && sources.stream().anyMatch(source -> source.stage == Stage.SYSTEMS)) {
                processingEnv
                        .getMessager()
                        .printNote(
                                Mistake.GUARD_OFF.tag()
                                        + " The determinism guard is off and jobs are scalar, since this compiler is not javac. Build with javac before you ship.");
            }
            planner.finish();
            report();
            return true;
        }
        for (Stage stage : Stage.values()) {
            if (generate(stage)) {
                break;
            }
        }
        boolean leftToLombok = firstRound && javac != null && Lombok.wouldNotStart(javac, round.getRootElements());
        firstRound = false;
        return !leftToLombok;
    }

    private void collect(TypeElement type) {
        String name = type.getQualifiedName().toString();
        if (DeclarationReader.isDeclaration(type)) {
            sources.add(new Source(Stage.DECLARATIONS, name));
        }
        if (ProtocolReader.isProtocol(type)) {
            sources.add(new Source(Stage.PROTOCOLS, name));
        }
        if (MachineReader.isMachine(type)
                || MachineReader.strays(type).findAny().isPresent()) {
            sources.add(new Source(Stage.MACHINE_SHEETS, name));
        }
        if (MachineReader.isMachine(type)) {
            sources.add(new Source(Stage.MACHINES, name));
        }
        if (GameReader.isGame(type)) {
            sources.add(new Source(Stage.GAMES, name));
        }
        if (SystemReader.isSystem(type)) {
            sources.add(new Source(Stage.SYSTEMS, name));
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }

    /** Returns whether it wrote a file, and so brings about another round. */
    private boolean generate(Stage stage) {
        boolean wrote = false;
        for (Source source : sources) {
            if (source.stage != stage || done.contains(source)) {
                continue;
            }
            Problems problems = new Problems();
            List<JavaFile> files = run(source, problems);
            if (!problems.isWaiting()) {
                done.add(source);
                for (JavaFile file : files) {
                    wrote |= write(source, file);
                }
            }
        }
        return wrote;
    }

    private List<JavaFile> run(Source source, Problems problems) {
        try {
            return source.stage.run(element(source), this::isProcessed, planner, problems);
        } catch (RuntimeException bug) {
            problems.report(
                    Mistake.INTERNAL,
                    element(source),
                    "Shoal's processor failed here with " + bug + ". Please report it, with this class.");
            return List.of();
        }
    }

    private boolean write(Source source, JavaFile file) {
        String name = file.typeSpec().name();
        try {
            file.writeTo(processingEnv.getFiler());
            return true;
        } catch (FilerException _) {
            fail(
                    source,
                    Mistake.NAME_TAKEN,
                    "Shoal must generate " + name
                            + " for this, and the package already has a class of that name. Rename one of them.");
        } catch (IOException e) {
            fail(
                    source,
                    Mistake.INTERNAL,
                    "Cannot write " + name + ": " + e.getMessage() + ". Check the folder for generated sources.");
        }
        return false;
    }

    private void fail(Source source, Mistake mistake, String message) {
        failedWrites.putIfAbsent(source, problems -> problems.report(mistake, element(source), message));
    }

    private void report() {
        Problems all = new Problems();
        for (Source source : sources) {
            Problems problems = new Problems();
            run(source, problems);
            failedWrites.getOrDefault(source, _ -> {}).accept(problems);
            // With a type missing, the model is partial and the compiler's own error is the one to read.
            if (!problems.isWaiting()) {
                problems.all().forEach(problem -> all.report(problem.mistake(), problem.element(), problem.message()));
            }
        }
        for (Problems.Problem problem : all.all()) {
            processingEnv
                    .getMessager()
                    .printError(problem.mistake().tag() + " " + problem.message(), problem.element());
        }
    }

    private boolean isProcessed(TypeElement type, ClassName generated) {
        String name = type.getQualifiedName().toString();
        return Stream.of(Stage.values()).anyMatch(stage -> sources.contains(new Source(stage, name)))
                || processingEnv.getElementUtils().getTypeElement(generated.canonicalName()) != null;
    }

    private TypeElement element(Source source) {
        return requireNonNull(processingEnv.getElementUtils().getTypeElement(source.name), source.name);
    }
}
