package dev.shoal.codegen.check;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.GameModel;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.extension.Extension;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** What a game's systems and declarations must be, taken together. */
public final class GameRules {
    private static final int MAX_TICKS_PER_SECOND = 1000;
    private static final int MAX_SYSTEMS = 2048;
    private static final int MAX_DECLARATIONS = 4096;

    private GameRules() {}

    /** {@code processed} tells whether a source's generated class exists, or is about to. */
    public static void check(GameModel game, BiPredicate<TypeElement, ClassName> processed, Problems problems) {
        TypeElement at = game.element();
        if (game.ticksPerSecond() < 1 || game.ticksPerSecond() > MAX_TICKS_PER_SECOND) {
            problems.report(
                    Mistake.GAME,
                    at,
                    "ticksPerSecond is " + game.ticksPerSecond() + ". Give it from 1 to " + MAX_TICKS_PER_SECOND + ".");
        }
        if (game.systems().size() > MAX_SYSTEMS || game.schema().size() > MAX_DECLARATIONS) {
            problems.report(
                    Mistake.TOO_LARGE,
                    at,
                    "A game has at most " + MAX_SYSTEMS + " systems and " + MAX_DECLARATIONS
                            + " declarations. Merge some.");
        }
        Set<TypeElement> listed = new HashSet<>();
        for (TypeElement system : game.systems()) {
            if (!listed.add(system)) {
                problems.report(
                        Mistake.GAME,
                        at,
                        system.getSimpleName() + " is listed twice, and a system runs once a tick. Remove one.");
            } else if (problems.all().isEmpty() && !processed.test(system, GeneratedNames.routine(system))) {
                notProcessed(at, system, problems);
            }
        }
        checkExtensions(game, problems);
        checkHierarchy(game, problems);
        checkResult(game, problems);
        Map<String, ClassName> names = new HashMap<>();
        for (Declaration declaration : game.schema()) {
            ClassName namesake =
                    names.putIfAbsent(((StructType) declaration.value().stored()).name(), declaration.name());
            if (namesake != null
                    && !namesake.packageName().equals(declaration.name().packageName())) {
                problems.report(
                        Mistake.NAME_TAKEN,
                        at,
                        "The schema has both " + namesake + " and " + declaration.name()
                                + ", and knows data by simple name. Rename one, or give its package a @Namespace.");
            } else if (!processed.test(declaration.element(), GeneratedNames.descriptor(declaration.element()))) {
                notProcessed(at, declaration.element(), problems);
            }
        }
        List<String> inputs = game.schema().stream()
                .filter(each -> each.kind() == Kind.INPUT)
                .map(each -> each.name().simpleName())
                .toList();
        if (inputs.size() > 1) {
            problems.report(
                    Mistake.GAME,
                    at,
                    "A game has one @Input, and this one has " + String.join(" and ", inputs) + ". Merge them.");
        }
    }

    private static void checkHierarchy(GameModel game, Problems problems) {
        List<String> parents = game.schema().stream()
                .flatMap(each -> each.traits().stream()
                        .flatMap(trait -> trait instanceof Trait.Relation relation && relation.parent()
                                ? Stream.of(each.name().simpleName() + "." + relation.field())
                                : Stream.empty()))
                .toList();
        if (parents.size() > 1) {
            problems.report(
                    Mistake.GAME,
                    game.element(),
                    "A game has one @Parent field, and this one has " + String.join(" and ", parents)
                            + ". Make the others a @Relation.");
        }
    }

    private static void checkResult(GameModel game, Problems problems) {
        List<Declaration> results = game.schema().stream()
                .filter(each -> each.traits().contains(new Trait.Result()))
                .toList();
        if (results.size() > 1) {
            problems.report(
                    Mistake.GAME,
                    results.getLast().element(),
                    "A game has one @Result, and this one has "
                            + results.stream()
                                    .map(each -> each.name().simpleName())
                                    .collect(joining(" and ")) + ". Merge them, with a @Union if need be.");
        }
    }

    private static void checkExtensions(GameModel game, Problems problems) {
        Set<TypeElement> listed = new HashSet<>();
        for (TypeElement extension : game.extensions()) {
            if (!listed.add(extension)) {
                problems.report(
                        Mistake.GAME, game.element(), extension.getSimpleName() + " is listed twice. Remove one.");
            } else if (!isExtension(extension) || !canBeMade(extension)) {
                problems.report(
                        Mistake.GAME,
                        game.element(),
                        extension.getSimpleName()
                                + " is no extension. Make it a public class that implements Extension, with a public constructor that takes nothing.");
            }
        }
    }

    private static boolean isExtension(TypeElement type) {
        return type.getQualifiedName().contentEquals(Extension.class.getName())
                || Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                        .anyMatch(parent -> isExtension((TypeElement) ((DeclaredType) parent).asElement()));
    }

    private static boolean canBeMade(TypeElement type) {
        Set<Modifier> modifiers = type.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                && !modifiers.contains(Modifier.ABSTRACT)
                && (modifiers.contains(Modifier.STATIC)
                        || !type.getNestingKind().isNested())
                && type.getTypeParameters().isEmpty()
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && constructor.getModifiers().contains(Modifier.PUBLIC));
    }

    private static void notProcessed(TypeElement game, TypeElement type, Problems problems) {
        problems.report(
                Mistake.NOT_PROCESSED,
                game,
                type.getQualifiedName()
                        + " was compiled without Shoal's processor. Add ecs-codegen to the processor path of its module.");
    }
}
