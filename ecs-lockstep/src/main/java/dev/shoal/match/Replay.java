package dev.shoal.match;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.link.MatchResult;
import dev.shoal.replay.ReplayFile;
import dev.shoal.runtime.Harness;
import dev.shoal.stream.UpdateHistory;
import dev.shoal.timeline.Endings;
import dev.shoal.timeline.FrameReader;
import dev.shoal.timeline.Recording;
import dev.shoal.timeline.WorldFactory;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.MemoryLimitException;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A recorded match, held in memory. It is immutable, and any number of matches may play it. */
public final class Replay {
    /** Exactly one of {@code history} and {@code file} is set. A thin client's replay has the history. */
    final @Nullable UpdateHistory history;

    private final @Nullable ReplayFile file;

    /** Null unless it is {@linkplain #unverified}. */
    private final @Nullable Migrations lenience;

    /** How the file ends. It can always be played up to {@link #lastTick}. */
    public enum Ending {
        /** Its writer finished it. */
        COMPLETE,
        /** Its writer did not finish, as after a crash. */
        CUT_SHORT,
        /** A record is wrong, and what follows it is lost. */
        DAMAGED
    }

    /**
     * What {@link #verify} found.
     *
     * @param agrees whether every tick that the replay has came out as recorded
     * @param tick the first that differs, or else the last
     * @param checksum the one computed for that tick
     */
    public record Verification(boolean agrees, long tick, long checksum, Ending ending) {
        /** Whether it agrees and is complete. */
        public boolean matches() {
            return agrees && ending == Ending.COMPLETE;
        }
    }

    /** Takes what a replay holds, in order. See {@link #visit}. */
    public interface Visitor {
        /**
         * A stored state. The caller of {@code open} closes the world.
         *
         * @param jump whether it does not follow from the ticks before, as the first does not
         */
        void keyframe(long tick, boolean jump, Supplier<World> open);

        /** What a tick was computed from, and the checksum after it if that was recorded. */
        void tick(long tick, TickInput input, OptionalLong checksum);
    }

    private Replay(ReplayFile file) {
        this(file, null);
    }

    private Replay(ReplayFile file, @Nullable Migrations lenience) {
        this.lenience = lenience;
        this.file = file;
        history = null;
    }

    Replay(UpdateHistory history) {
        this.history = history;
        file = null;
        lenience = null;
    }

    ReplayFile file() {
        if (file == null) {
            throw new IllegalStateException(
                    "A thin client's replay has no inputs, so it can only be watched. The relay can record the whole match.");
        }
        return file;
    }

    private Identity identity() {
        return history == null ? file().identity() : history.identity();
    }

    /** Reads a file of up to 1 GiB. Throws {@link ReplayException} unless at least its first state is whole. */
    public static Replay read(Path path) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new ReplayException("it is not a regular file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            ReplayFile.checkStart(in.readNBytes(ReplayFile.START_BYTES), Files.size(path));
            return new Replay(new ReplayFile(Files.readAllBytes(path)));
        } catch (MalformedException bad) {
            throw new ReplayException(String.valueOf(bad.getMessage()));
        }
    }

    /** As {@link #read}, from a file's bytes. */
    public static Replay of(byte[] bytes) {
        return reading(() -> new Replay(new ReplayFile(bytes.clone())));
    }

    /** Records the ticks that follow from a save and some inputs, by computing them. Input is rounded as a match would send it. */
    public static Replay record(MatchOptions options, byte[] save, List<TickInput> inputs) {
        return of(Recording.ofInputs(new Harness(options.game()), options.version(), options.world(), save, inputs));
    }

    /**
     * The same inputs, to be run under another version, other systems, other tables or another config than those that recorded them. The
     * schema must be the same. Its checksums and its later keyframes are ignored, so it may come out otherwise than the match did.
     */
    public Replay unverified(Migrations migrations) {
        return new Replay(file(), migrations.acceptChangedTables());
    }

    /** Whether it came from {@link #unverified}. */
    public boolean isUnverified() {
        return lenience != null;
    }

    /** For tools that compute a replay in their own way. Throws {@link ReplayException} as {@link #verify} does. */
    public void visit(MatchOptions options, Visitor visitor) {
        Harness game = new Harness(options.game());
        WorldOptions world = withOwnRevision(options).world();
        requireSameGame(Identity.of(game, options.version(), world));
        FrameReader reader = new FrameReader(game);
        for (Iterator<ReplayFile.Entry> entries = entriesFor(firstTick()); entries.hasNext(); ) {
            switch (reading(entries::next)) {
                case ReplayFile.Tick tick -> visitor.tick(tick.tick(), reader.read(tick.frame()), tick.checksum());
                case ReplayFile.Keyframe keyframe ->
                    visitor.keyframe(
                            keyframe.tick(), keyframe.jump(), () -> reading(() -> load(game, world, keyframe)));
            }
        }
    }

    /** Like {@link #verify}, it throws {@link IllegalStateException} for a thin client's. */
    public byte[] toBytes() {
        return file().toBytes();
    }

    /** As given to {@link MatchOptions#withVersion}. */
    public String version() {
        return identity().version();
    }

    /** The {@linkplain WorldOptions#withRevision(int) revision} under which it was recorded, and always plays. */
    public int revision() {
        return identity().revision();
    }

    /** Whether it has no config of its own, as a relay's replay has not. */
    public boolean needsConfig() {
        return history == null && file().needsConfig();
    }

    /** The tick of its first state. */
    public long firstTick() {
        return history == null ? file().firstTick() : history.firstTick();
    }

    /** The last tick that it can show. */
    public long lastTick() {
        return history == null ? file().lastTick() : history.lastTick();
    }

    /** How the recorded match came out, if a system ended it. It needs no tick to be computed. */
    public Optional<MatchResult> result() {
        return Optional.ofNullable(file == null || isUnverified() ? null : file.result());
    }

    /** Whether the file is whole. */
    public Ending ending() {
        return history != null || file().isComplete()
                ? Ending.COMPLETE
                : file().isDamaged() ? Ending.DAMAGED : Ending.CUT_SHORT;
    }

    /**
     * Computes every tick as fast as it can, and compares the checksums and the keyframes.
     *
     * @throws ReplayException if it is of another game, version or config, or a record makes no sense
     * @throws SystemFailedException if a system throws
     * @throws IllegalStateException if it is {@linkplain #unverified unverified}
     */
    public Verification verify(MatchOptions options) {
        if (isUnverified()) {
            throw new IllegalStateException(
                    "An unverified replay has no checksums to compare. Play it with Match.replay.");
        }
        Harness game = new Harness(options.game());
        WorldOptions world = withOwnRevision(options).world();
        requireSameGame(Identity.of(game, options.version(), world));
        return reading(() -> verify(game, world, file().from(firstTick())));
    }

    MatchOptions withOwnRevision(MatchOptions options) {
        if (revision() > WorldOptions.latestRevision()) {
            throw new ReplayException("it is of revision " + revision() + ", and this version of Shoal plays up to "
                    + WorldOptions.latestRevision());
        }
        Harness game = new Harness(options.game());
        try {
            WorldOptions own = game.withRevisions(
                    options.world().withRevision(revision()), identity().configHashes());
            Identity _ = Identity.of(game, options.version(), own);
            return options.withWorld(own);
        } catch (IllegalArgumentException unknownRevision) {
            throw new ReplayException("its world cannot be made. " + unknownRevision.getMessage());
        }
    }

    /** A keyframe has the config that the options lack, so only one that they give can differ. */
    void requireSameGame(Identity ours) {
        WireMessage.Goodbye difference = isUnverified()
                ? ours.formDifferenceFrom(identity(), "the replay")
                : ours.codeDifferenceFrom(identity(), "the replay");
        if (difference != null) {
            throw new ReplayException(difference.detail());
        }
        ours.configHashes().forEach((name, hash) -> {
            if (!isUnverified() && !hash.equals(identity().configHashes().getOrDefault(name, hash))) {
                throw new ReplayException("The config or table " + name + " differs from that of the replay");
            }
        });
    }

    /** From the state at which the way to a tick begins. */
    Iterator<ReplayFile.Entry> entriesFor(long tick) {
        return isUnverified() ? file().inputsOnly() : file().from(tick);
    }

    /** The tick of that state. */
    long startFor(long tick) {
        return isUnverified() ? firstTick() : file().keyframeFor(tick);
    }

    /** Runs the work, and turns a refusal of malformed bytes into a {@link ReplayException}. */
    static <T> T reading(Supplier<T> work) {
        try {
            return work.get();
        } catch (MalformedException | SaveException bad) {
            throw new ReplayException(String.valueOf(bad.getMessage()));
        }
    }

    private Verification verify(Harness game, WorldOptions options, Iterator<ReplayFile.Entry> entries) {
        FrameReader reader = new FrameReader(game);
        World world = load(game, options, (ReplayFile.Keyframe) entries.next());
        try {
            boolean matches = true;
            while (matches && entries.hasNext()) {
                switch (entries.next()) {
                    case ReplayFile.Tick tick -> {
                        world.step(reader.read(tick.frame()));
                        matches = tick.checksum().isEmpty() || tick.checksum().getAsLong() == world.checksum();
                    }
                    case ReplayFile.Keyframe keyframe -> {
                        World loaded = load(game, options, keyframe);
                        matches = keyframe.jump() || loaded.checksum() == world.checksum();
                        (matches ? world : loaded).close();
                        world = matches ? loaded : world;
                    }
                }
            }
            return new Verification(
                    matches && result().stream().allMatch(Predicate.isEqual(Endings.resultOf(world))),
                    world.tick(),
                    world.checksum(),
                    ending());
        } finally {
            world.close();
        }
    }

    World load(Harness game, WorldOptions options, ReplayFile.Keyframe keyframe) {
        try {
            return switch (keyframe) {
                case ReplayFile.Saved saved ->
                    WorldFactory.load(
                            game,
                            options,
                            saved.save(),
                            saved.tick(),
                            saved.frame(),
                            requireNonNullElse(lenience, Migrations.NONE));
                case ReplayFile.Opening opening ->
                    WorldFactory.start(game, options, opening.frame().seats(), opening.start());
            };
        } catch (IllegalArgumentException | MemoryLimitException lacking) {
            throw new ReplayException("its world cannot be made. " + lacking.getMessage());
        }
    }
}
