package dev.shoal.match;

import dev.shoal.link.Link;
import dev.shoal.runtime.Harness;
import dev.shoal.timeline.Evidence;
import dev.shoal.timeline.History;
import dev.shoal.wire.Download;
import dev.shoal.wire.Limits;
import dev.shoal.wire.Message;
import dev.shoal.wire.Uploads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers the relay's questions about past ticks, and keeps both sides' evidence on the first desync. */
final class Witness {
    private static final int MAX_QUESTIONS = 16;

    private final Session session;
    private final Deque<Message> questions = new ArrayDeque<>();
    private Uploads uploads = new Uploads();
    private int captureId;
    private Notice.@Nullable Desynced desync;
    private @Nullable Evidence ours;
    private @Nullable Evidence theirs;
    private @Nullable Download testimony;

    Witness(Session session) {
        this.session = session;
    }

    /** What was asked on an old link is void. */
    void forgetLink() {
        questions.clear();
        uploads = new Uploads();
    }

    /** Takes a {@link Message.Capture}, a {@link Message.Testify} or a {@link Message.Recall}. The relay has given up on the oldest of many. */
    void ask(Message question) {
        if (questions.size() == MAX_QUESTIONS) {
            questions.removeFirst();
        }
        questions.add(question);
    }

    void accept(Message.Desync message) {
        Notice.Desynced notice = new Notice.Desynced(
                message.tick(),
                message.tie() ? Verdict.TIE : message.odd() ? Verdict.ODD : Verdict.RIGHT,
                message.oddSeats());
        desync = desync == null ? notice : desync;
        session.notify(notice);
        keepEvidence();
    }

    void accept(Message.Testimony message) {
        if (desync != null && desync.tick() == message.tick() && theirs == null) {
            testimony = new Download(message.id());
        }
    }

    void accept(Message.Piece piece) {
        byte[] whole = testimony != null && testimony.wants(piece) ? testimony.add(piece) : null;
        if (whole != null) {
            testimony = null;
            theirs = Evidence.decode(whole);
            tellIfReady();
        }
    }

    /** Answers at most one question, since each costs a save. */
    void pump(Link link, long now) {
        keepEvidence();
        switch (questions.peekFirst()) {
            case Message.Capture capture when hasReached(capture.tick()) -> answer(capture, link);
            case Message.Testify(int id, long tick)
            when hasReached(tick) -> {
                questions.removeFirst();
                uploads.add(
                        id,
                        (desync != null && desync.tick() == tick && ours != null
                                        ? ours
                                        : history().evidence(tick))
                                .encode());
            }
            case Message.Recall(int id, long tick)
            when hasReached(tick) -> {
                questions.removeFirst();
                byte[] save = history().holds(tick) ? history().save(tick) : null;
                (save == null
                                ? new Message.Recalled(id, new byte[0], List.of(), new byte[0])
                                : new Message.Recalled(
                                        id,
                                        Harness.digest(save, Long.MAX_VALUE),
                                        history().commandsRun(tick),
                                        history().entry(tick).frame().encodeAlone()))
                        .sendTo(link);
            }
            case null, default -> {}
        }
        uploads.pump(link, now);
    }

    Optional<DesyncReport> report() {
        return Optional.ofNullable(desync)
                .map(first -> new Inquiry(session.game, session.options.world())
                        .report(
                                first,
                                Objects.requireNonNullElse(ours, Evidence.NONE),
                                Objects.requireNonNullElse(theirs, Evidence.NONE)));
    }

    private void answer(Message.Capture capture, Link link) {
        questions.removeFirst();
        uploads.cancel(captureId);
        captureId = capture.id();
        byte[] save = history().save(capture.tick());
        if (save == null || save.length > Limits.SNAPSHOT_BYTES) {
            new Message.Digest(capture.id(), new byte[0]).sendTo(link);
        } else if (capture.upload()) {
            uploads.add(capture.id(), save);
        } else {
            new Message.Digest(capture.id(), Harness.digest(save, Long.MAX_VALUE)).sendTo(link);
        }
    }

    private void keepEvidence() {
        if (desync != null && ours == null && hasReached(desync.tick())) {
            ours = history().evidence(desync.tick());
            tellIfReady();
        }
    }

    private void tellIfReady() {
        if (desync != null && ours != null && theirs != null) {
            session.notify(new Notice.ReportReady(desync.tick()));
        }
    }

    private boolean hasReached(long tick) {
        return session.hasWorld() && session.timeline().confirmed() >= tick;
    }

    private History history() {
        return session.timeline().history();
    }
}
