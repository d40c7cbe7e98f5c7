package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.GameModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.layout.Kind;
import dev.shoal.schema.Game;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads a {@code @Game}, and finds its declarations. */
public final class GameReader {
    private final Problems problems;
    private final Map<String, Declaration> found = new TreeMap<>();

    private GameReader(Problems problems) {
        this.problems = problems;
    }

    public static boolean isGame(TypeElement type) {
        return Mirrors.has(type, Game.class);
    }

    public static GameModel read(TypeElement game, Problems problems) {
        GameReader reader = new GameReader(problems);
        List<TypeElement> listed = Mirrors.classes(game, Game.class, "systems", problems);
        List<TypeElement> systems = GroupReader.flatten(listed, problems);
        reader.search(game);
        Mirrors.classes(game, Game.class, "schema", problems).forEach(reader::search);
        List<TypeElement> extensions = Mirrors.classes(game, Game.class, "extensions", problems);
        extensions.forEach(reader::search);
        for (TypeElement system : systems) {
            SystemModel model = SystemReader.read(system, problems);
            if (model.steps().isEmpty()
                    && model.group() == null
                    && problems.all().isEmpty()) {
                problems.report(
                        Mistake.GAME,
                        game,
                        system.getSimpleName()
                                + " has no system method. Annotate one with @PerTick, @Each, @Job or @Start, or take it out of the list.");
            }
            reader.requireListed(game, model, extensions);
            model.declarations().forEach(reader::add);
            reader.search(system);
        }
        List<Declaration> schema = reader.found.values().stream()
                .filter(each -> each.kind() != Kind.STRUCT && each.kind() != Kind.MESSAGE)
                .toList();
        return new GameModel(
                game,
                Mirrors.formerNames(game),
                Mirrors.number(game, Game.class, "ticksPerSecond", problems),
                listed,
                systems,
                extensions,
                schema);
    }

    private void requireListed(TypeElement game, SystemModel system, List<TypeElement> extensions) {
        system.steps().stream()
                .flatMap(step -> step.parameters().stream())
                .flatMap(parameter -> parameter instanceof Parameter.Provided provided
                        ? provided.extensions().stream()
                        : Stream.empty())
                .filter(needed -> !extensions.contains(needed))
                .distinct()
                .forEach(needed -> problems.report(
                        Mistake.GAME,
                        game,
                        system.element().getSimpleName() + " takes a parameter of " + needed.getSimpleName()
                                + ". List that in @Game(extensions = ...)."));
    }

    /** A package may hold the inputs of several games, so an input is found only where it is nested or named. */
    private void search(TypeElement type) {
        addWithin(type);
        ElementFilter.typesIn(Mirrors.packageOf(type).getEnclosedElements()).stream()
                .filter(neighbour -> Mirrors.kind(neighbour) != Kind.INPUT)
                .forEach(this::add);
    }

    private void addWithin(TypeElement type) {
        add(type);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addWithin);
    }

    private void add(TypeElement type) {
        String name = type.getQualifiedName().toString();
        if (DeclarationReader.isDeclaration(type) && !found.containsKey(name)) {
            DeclarationReader.read(type, problems).ifPresent(declaration -> {
                found.put(name, declaration);
                declaration.parts().values().forEach(this::add);
                declaration.ancestors().forEach(this::add);
                declaration.referred().forEach(this::add);
            });
        }
    }
}
