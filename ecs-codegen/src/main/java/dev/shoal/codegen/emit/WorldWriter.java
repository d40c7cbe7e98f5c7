package dev.shoal.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.shoal.codegen.model.GameModel;
import dev.shoal.codegen.model.GeneratedNames;
import dev.shoal.runtime.AbstractWorld;
import dev.shoal.runtime.ExtensionType;
import dev.shoal.runtime.GameType;
import dev.shoal.world.Migrations;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a game's world. */
public final class WorldWriter {
    private WorldWriter() {}

    public static JavaFile write(GameModel game) {
        ClassName name = GeneratedNames.world(game.element());
        TypeSpec.Builder type = GeneratedSources.generatedClass(name, game.element())
                .addJavadoc("A running {@code $L}.\n", game.element().getSimpleName())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(AbstractWorld.class)
                .addField(FieldSpec.builder(GameType.class, "GAME", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .addJavadoc("The game, to give to a match.\n")
                        .initializer(
                                "new $T($L.getSimpleName(), $L, $L,\n$>$>$T.of($L),\n$L)$<$<",
                                GameType.class,
                                GeneratedSources.checked(game.element()),
                                GeneratedSources.strings(game.formerNames()),
                                game.ticksPerSecond(),
                                List.class,
                                GeneratedSources.list(schema(game)),
                                RoutineWriter.typesOf(game.listed()))
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(long.class, "seed")
                        .addParameter(WorldOptions.class, "options")
                        .addStatement("super(GAME, seed, options)")
                        .build())
                .addMethod(create(name)
                        .addJavadoc("Makes a world with the default options, and runs its {@code @Start} methods.\n")
                        .addStatement("return create(seed, $T.DEFAULT)", WorldOptions.class)
                        .build())
                .addMethod(create(name)
                        .addJavadoc("Makes a world and runs its {@code @Start} methods. Close it to free its memory.\n")
                        .addParameter(WorldOptions.class, "options")
                        .addStatement("return new $T(seed, options)", name)
                        .build())
                .addMethod(takingSave(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE))
                        .addParameter(Migrations.class, "migrations")
                        .addStatement("super(GAME, save, options, migrations)")
                        .build())
                .addMethod(load(name)
                        .addJavadoc("Makes a world from a save that needs no migrations.\n")
                        .addStatement("return load(save, options, $T.NONE)", Migrations.class)
                        .build())
                .addMethod(load(name)
                        .addJavadoc(
                                "Makes a world from a save, with its seats and setup, and its config where the options have none.\n")
                        .addJavadoc("Throws {@code SaveException} if the save is damaged or would lose data.\n")
                        .addParameter(Migrations.class, "migrations")
                        .addStatement("return new $T(save, options, migrations)", name)
                        .build());
        return GeneratedSources.file(name, type);
    }

    private static Stream<CodeBlock> schema(GameModel game) {
        return Stream.concat(
                game.schema().stream().map(each -> GeneratedSources.descriptor(each.element())),
                game.extensions().stream()
                        .map(each -> CodeBlock.of(
                                "new $1T<>($2T.class, $2T::new)", ExtensionType.class, ClassName.get(each))));
    }

    private static MethodSpec.Builder load(ClassName world) {
        return takingSave(MethodSpec.methodBuilder("load")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(world));
    }

    private static MethodSpec.Builder takingSave(MethodSpec.Builder method) {
        return method.addParameter(Path.class, "save")
                .addParameter(WorldOptions.class, "options")
                .addException(IOException.class);
    }

    private static MethodSpec.Builder create(ClassName world) {
        return MethodSpec.methodBuilder("create")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(world)
                .addParameter(long.class, "seed");
    }
}
