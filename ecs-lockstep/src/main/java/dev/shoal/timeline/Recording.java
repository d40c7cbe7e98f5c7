package dev.shoal.timeline;

import dev.shoal.background.Scheduler;
import dev.shoal.background.Task;
import dev.shoal.bounds.Bounds;
import dev.shoal.link.MatchResult;
import dev.shoal.replay.ReplayWriter;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match's replay file. A failure to write ends the recording, and never the match. */
public final class Recording {
    private final Scheduler tasks;
    private final Consumer<IOException> failures;
    private @Nullable ReplayWriter writer;

    private interface Writing {
        void to(ReplayWriter writer) throws IOException;
    }

    public Recording(Scheduler tasks, Consumer<IOException> failures) {
        this.tasks = tasks;
        this.failures = failures;
    }

    public static byte[] ofRecent(History history, int ticks, Identity identity) {
        long last = history.latestState().tick();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ReplayWriter writer = new ReplayWriter(bytes, identity)) {
            for (long tick = history.keyframeFor(last - ticks); tick <= last; tick++) {
                long keyframe = tick;
                writer.add(
                        tick,
                        history.entry(tick).frame(),
                        history.entry(tick).checksum(),
                        () -> Task.of(history.saving(keyframe).finish()));
            }
        } catch (IOException tooLarge) {
            throw new UncheckedIOException(tooLarge);
        }
        return bytes.toByteArray();
    }

    public static byte[] ofInputs(
            Harness game, String version, WorldOptions options, byte[] save, List<TickInput> inputs) {
        FrameReader reader = new FrameReader(game);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (World world = game.load(save, options);
                ReplayWriter writer =
                        new ReplayWriter(bytes, Identity.of(game, version, game.withRevisionsOf(options, world)))) {
            FrameWriter frames = new FrameWriter(
                    game, Bounds.inRange("The seats of a replay", world.seats(), 1, WorldOptions.MAX_SEATS));
            Supplier<Task<byte[]>> state = () -> Task.of(world.toBytes());
            writer.add(
                    world.tick(), Frame.blank(world.seats(), game.inputs().sizeBytes()), OptionalLong.empty(), state);
            for (TickInput input : inputs) {
                Frame frame = frames.write(input);
                world.step(reader.read(frame));
                writer.add(world.tick(), frame, OptionalLong.of(world.checksum()), state);
            }
            Optional.ofNullable(Endings.resultOf(world)).ifPresent(writer::setResult);
        } catch (IOException tooLarge) {
            throw new UncheckedIOException(tooLarge);
        }
        return bytes.toByteArray();
    }

    public boolean isOn() {
        return writer != null;
    }

    public void begin(Path file, Identity identity) throws IOException {
        if (isOn()) {
            throw new IllegalStateException("This match is being recorded already");
        }
        writer = new ReplayWriter(Files.newOutputStream(file), identity);
    }

    /** Goes on from a state that does not follow from the ticks before. */
    public void restart(History history) {
        if (writer != null) {
            writer.interrupt();
            add(history);
        }
    }

    public void add(History history) {
        write(open -> {
            long tick = history.latestState().tick();
            open.add(
                    tick,
                    history.latestFrame(),
                    history.entry(tick).checksum(),
                    () -> tasks.start(history.saving(tick)));
        });
    }

    public void setResult(MatchResult result) {
        write(open -> open.setResult(result));
    }

    public void flush() {
        write(ReplayWriter::flush);
    }

    public void finish() {
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void write(Writing writing) {
        ReplayWriter open = writer;
        if (open == null) {
            return;
        }
        try {
            writing.to(open);
        } catch (Throwable thrown) {
            IOException failure = thrown instanceof IOException plain ? plain : new IOException(thrown);
            writer = null;
            open.abandon(failure);
            failures.accept(failure);
        }
    }
}
