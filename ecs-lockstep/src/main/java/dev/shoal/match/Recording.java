package dev.shoal.match;

import static java.util.Objects.requireNonNull;

import dev.shoal.replay.ReplayWriter;
import dev.shoal.timeline.History;
import dev.shoal.wire.Identity;
import dev.shoal.world.WorldState;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A match's replay file. A failure to write ends the recording, and never the match. */
final class Recording {
    private final Consumer<Notice> notices;
    private @Nullable ReplayWriter writer;

    Recording(Consumer<Notice> notices) {
        this.notices = notices;
    }

    static Replay ofRecent(History history, int ticks, Identity identity) {
        long last = history.latestState().tick();
        WorldState first = history.keyframeFor(last - ticks);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ReplayWriter writer = new ReplayWriter(bytes, identity)) {
            for (long tick = first.tick(); tick <= last; tick++) {
                long keyframe = tick;
                writer.add(
                        tick,
                        history.entry(tick).frame(),
                        history.entry(tick).checksum(),
                        () -> requireNonNull(history.save(keyframe)));
            }
        } catch (IOException tooLarge) {
            throw new UncheckedIOException(tooLarge);
        }
        return Replay.of(bytes.toByteArray());
    }

    boolean isOn() {
        return writer != null;
    }

    void begin(Path file, Identity identity) throws IOException {
        if (isOn()) {
            throw new IllegalStateException("This match is being recorded already");
        }
        writer = new ReplayWriter(Files.newOutputStream(file), identity);
    }

    /** Goes on from a state that does not follow from the ticks before. */
    void restart(History history) {
        if (writer != null) {
            writer.interrupt();
            add(history);
        }
    }

    void add(History history) {
        ReplayWriter open = writer;
        if (open == null) {
            return;
        }
        WorldState state = history.latestState();
        try {
            open.add(
                    state.tick(),
                    history.latestFrame(),
                    history.entry(state.tick()).checksum(),
                    state::toBytes);
        } catch (IOException failure) {
            writer = null;
            open.abandon(failure);
            notices.accept(new Notice.RecordingFailed(failure));
        }
    }

    void finish() {
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
