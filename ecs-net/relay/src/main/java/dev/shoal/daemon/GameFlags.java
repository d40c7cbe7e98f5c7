package dev.shoal.daemon;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.match.MatchOptions;
import dev.shoal.relay.RelayOptions;
import dev.shoal.relay.ThinOptions;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which the relay runs a game from its jars. */
final class GameFlags {
    @Option(
            names = "--game",
            paramLabel = "JAR",
            description = "A game's jar or folder of classes, for --referee or --thin. Repeat it for each.")
    List<Path> jars = new ArrayList<>();

    @Option(
            names = "--referee",
            paramLabel = "CLASS",
            description = "Referee each room, with what this Supplier<MatchOptions> gives.")
    @Nullable
    String referee;

    @Option(
            names = "--thin",
            paramLabel = "CLASS",
            description = "Serve thin clients, with what this Supplier of ThinOptions or MatchOptions gives.")
    @Nullable
    String thin;

    /** Throws {@link IllegalArgumentException} for flags that make no sense. */
    RelayOptions apply(RelayOptions relay) throws IOException {
        Serve.require(referee == null || thin == null, "--referee and --thin do not go together");
        String name = referee == null ? thin : referee;
        Serve.require(jars.isEmpty() == (name == null), "--game goes with --referee or --thin");
        return name == null
                ? relay
                : switch (load(name)) {
                    case MatchOptions game ->
                        thin == null ? relay.withReferee(game) : relay.withThinClients(ThinOptions.of(game));
                    case ThinOptions served when thin != null -> relay.withThinClients(served);
                    case null, default ->
                        throw new IllegalArgumentException(name + " is no Supplier of "
                                + (thin == null ? "MatchOptions" : "ThinOptions or MatchOptions"));
                };
    }

    /** The class loader lives as long as the process. */
    private @Nullable Object load(String name) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            urls.add(jar.toRealPath().toUri().toURL());
        }
        try {
            Class<?> type =
                    new URLClassLoader(urls.toArray(URL[]::new), GameFlags.class.getClassLoader()).loadClass(name);
            return type.getConstructor().newInstance() instanceof Supplier<?> options ? options.get() : null;
        } catch (ClassNotFoundException _) {
            throw new IllegalArgumentException("The game's jars have no class " + name);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException _) {
            throw new IllegalArgumentException(
                    name + " must be a public class with a public constructor that takes nothing");
        } catch (InvocationTargetException | RuntimeException | LinkageError failure) {
            throw new IOException(name + " failed: " + requireNonNullElse(failure.getCause(), failure), failure);
        }
    }
}
