package dev.shoal.warmup;

import dev.shoal.simd.Kernels;
import dev.shoal.world.SnapshotRing;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays matches with random input, snapshots, rollbacks and checksums, until a deadline. The first matches are short, so
 * that the JIT has seen a world's first ticks several times before it compiles. It would otherwise leave their branches
 * out, and discard its code when the real world takes them.
 */
public final class WarmUp {
    private static final int FIRST_MATCH_TICKS = 4;
    private static final int MAX_MATCH_TICKS = 1024;
    private static final int ROLLBACK_TICKS = 2;

    /** How often it changes the input, takes a checksum and rolls back. */
    private static final int PERIOD_TICKS = 16;

    private final BiFunction<Long, WorldOptions, World> worlds;
    private final int inputBytes;
    private final Function<byte[], @Nullable Object> inputs;
    private final WorldOptions options;
    private final Deadline deadline;
    private final SplittableRandom random = new SplittableRandom(1);
    private boolean saved;

    /** {@code worlds} makes a world from a seed and options. {@code inputs} makes an input, or null, from so many random bytes. */
    public WarmUp(
            BiFunction<Long, WorldOptions, World> worlds,
            int inputBytes,
            Function<byte[], @Nullable Object> inputs,
            WorldOptions given,
            Deadline deadline) {
        this.worlds = worlds;
        this.inputBytes = inputBytes;
        this.inputs = inputs;
        // A timer that does nothing keeps the code that times systems in use.
        this.options = given.timer() == null ? given : given.withTimer((_, _) -> {});
        this.deadline = deadline;
    }

    public void run() {
        Kernels.hurry(this::playMatches);
        deadline.finish();
    }

    private void playMatches() {
        for (int ticks = FIRST_MATCH_TICKS; deadline.goesOn(); ticks = Math.min(MAX_MATCH_TICKS, 2 * ticks)) {
            try (World world = create()) {
                if (world != null) {
                    play(world, ticks);
                }
            }
        }
    }

    /** Null if a {@code @Start} method throws. Options that fit no world throw here, as they would for the real one. */
    private @Nullable World create() {
        try {
            return worlds.apply(random.nextLong(), options);
        } catch (SystemFailedException _) {
            return null;
        }
    }

    private void play(World world, int ticks) {
        try (SnapshotRing ring = world.newRing(ROLLBACK_TICKS + 1)) {
            TickInput input = TickInput.NONE;
            for (int step = 1; step <= ticks && deadline.goesOn(); step++) {
                input = step % PERIOD_TICKS == 2 ? randomInput() : input;
                if (!advance(world, ring, input, step % PERIOD_TICKS == FIRST_MATCH_TICKS)) {
                    return;
                }
            }
            if (!saved && deadline.goesOn()) {
                saved = true;
                saveAndLoad(world);
            }
        }
    }

    /** Returns false if the match cannot go on. Random input may break a game in ways that no player can. */
    private static boolean advance(World world, SnapshotRing ring, TickInput input, boolean rollBack) {
        try {
            world.step(input);
            ring.save();
            if (rollBack) {
                long _ = ring.checksum(world.tick());
                ring.restore(world.tick() - ROLLBACK_TICKS);
            }
            return true;
        } catch (RuntimeException _) {
            return false;
        }
    }

    private static void saveAndLoad(World world) {
        try {
            world.load(world.toBytes());
        } catch (RuntimeException _) {
            // The match is over anyway, and a real save reports the same failure.
        }
    }

    private TickInput randomInput() {
        byte[] packed = new byte[inputBytes];
        Object[] ofSeats = new Object[options.seats()];
        for (int seat = 0; seat < ofSeats.length; seat++) {
            random.nextBytes(packed);
            Object input = inputs.apply(packed);
            if (input == null) {
                return TickInput.NONE;
            }
            ofSeats[seat] = input;
        }
        return TickInput.of(ofSeats);
    }
}
