package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bucket;
import dev.shoal.bounds.Nanos;
import dev.shoal.link.Cause;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings members up to the present: by the tail of the log if that is short, and otherwise by a snapshot first. */
final class Joins {
    /** A snapshot serves everyone who asks within this time, and the next is gathered no sooner. */
    private static final long FRESH_NANOS = 5 * Nanos.SECOND;

    private static final long PATIENCE_NANOS = 10 * Nanos.SECOND;
    private static final long GIVE_UP_NANOS = 5 * Nanos.MINUTE;
    private static final long LIVE_NANOS = 2 * Nanos.SECOND;
    private static final int MAX_WITNESSES = 5;
    private static final int FAILURES_BEFORE_TAIL = 2;

    private final List<Member> members;
    private final FrameLog log;

    /** Null in a room that goes on from a state. */
    private final Message.@Nullable Start start;

    private final Ids ids;
    private final long tailTicks;
    private final Consumer<Runnable> worker;
    private final Bucket gatherings = new Bucket(2, (double) Nanos.SECOND / FRESH_NANOS);
    /** The snapshot that each member is being sent, or was last. */
    private final Map<Member, Message.Restore> sending = new LinkedHashMap<>();

    private @Nullable Gathering gathering;
    private Gathering.@Nullable Agreed agreed;
    private long agreedAt;
    private int attempts;
    private int failures;

    Joins(
            List<Member> members,
            FrameLog log,
            Message.@Nullable Start start,
            Ids ids,
            long tailTicks,
            Consumer<Runnable> worker) {
        this.worker = worker;
        this.members = members;
        this.log = log;
        this.start = start;
        this.ids = ids;
        this.tailTicks = tailTicks;
    }

    /** Hands out a state that was agreed before the room ran. */
    void offer(Gathering.Agreed state, long now) {
        agreed = state;
        agreedAt = now;
    }

    void begin(Member member, long now) {
        member.enter(Member.Stage.NEEDS_SNAPSHOT, now);
        if (log.sealed() - Math.max(0, member.lastFrame) <= tailTicks) {
            offerTail(member);
        }
    }

    /** On a fast link this comes before the room's next pass has seen that the last piece is out. */
    void loaded(Member member) {
        followDownloads();
        MalformedException.require(
                member.stage == Member.Stage.LOADING && member.feed != null, "it has no snapshot to load");
        member.stage = Member.Stage.FOLLOWING;
        member.wrongSince = 0;
    }

    void receive(Member member, Message.Digest digest) {
        if (gathering != null) {
            gathering.receive(member, digest);
        }
    }

    void receive(Member member, Message.Piece piece) {
        if (gathering != null) {
            gathering.receive(member, piece);
        }
    }

    long heldBytes() {
        return (gathering == null ? 0 : gathering.heldBytes()) + (agreed == null ? 0 : agreed.save().length);
    }

    void close() {
        if (gathering != null) {
            gathering.abandon();
        }
    }

    void advance(long now) {
        followDownloads();
        if (agreed != null
                && ((now - agreedAt > FRESH_NANOS
                                && (start != null
                                        || members.stream().anyMatch(member -> member.stage == Member.Stage.FOLLOWING)))
                        || !log.continues(agreed.restore().tick()))) {
            agreed = null;
        }
        if (gathering != null) {
            conclude(gathering, now);
        }
        boolean wanted = false;
        for (Member member : members) {
            wanted |= member.stage == Member.Stage.NEEDS_SNAPSHOT && !serve(member, now);
        }
        if (wanted && gathering == null) {
            gather(now);
        }
    }

    /** Returns false if the member needs a newer snapshot than there is. */
    private boolean serve(Member member, long now) {
        if (now - member.stageSince > GIVE_UP_NANOS) {
            member.drop(
                    Cause.STATE_LOST, "For five minutes the other players gave no snapshot that they agree on", now);
            return true;
        }
        if (!member.downloads.has(1, now) || (failures >= FAILURES_BEFORE_TAIL && offerTail(member))) {
            return true;
        }
        if (agreed == null || agreed.restore().tick() < Math.max(member.wrongSince, member.lastFrame)) {
            return false;
        }
        member.downloads.take(1, now);
        member.enter(Member.Stage.LOADING, now);
        member.send(agreed.restore());
        requireNonNull(member.connection).uploads.add(agreed.restore().id(), agreed.save());
        sending.put(member, agreed.restore());
        return true;
    }

    /** Frames follow a snapshot's last piece on the stream. */
    private void followDownloads() {
        sending.entrySet().removeIf(download -> {
            Member member = download.getKey();
            Connection connection = member.connection;
            if (connection == null || member.stage != Member.Stage.LOADING) {
                return true;
            }
            if (!connection.uploads.isSending(download.getValue().id())) {
                follow(member, connection, download.getValue().tick());
            }
            return member.feed != null;
        });
    }

    private boolean offerTail(Member member) {
        long tick = Math.max(0, member.lastFrame);
        if (member.wrongSince > 0 || !log.continues(tick)) {
            return false;
        }
        if (member.lastFrame == Message.NO_WORLD) {
            if (start == null) {
                return false;
            }
            member.send(start);
        }
        member.stage = Member.Stage.FOLLOWING;
        follow(member, requireNonNull(member.connection), tick);
        return true;
    }

    private void follow(Member member, Connection connection, long tick) {
        member.feed = new Feed(connection.link, log, tick);
        member.reports.expectAfter(tick);
    }

    private void gather(long now) {
        List<Member> able = new ArrayList<>(members.stream()
                .filter(member -> member.votes()
                        && member.stage == Member.Stage.FOLLOWING
                        && requireNonNull(member.connection).wasHeardWithin(LIVE_NANOS, now))
                .toList());
        if (able.stream().anyMatch(member -> member.trusted)) {
            able.removeIf(member -> !member.trusted);
        }
        if (able.isEmpty()) {
            members.stream()
                    .filter(member -> member.stage == Member.Stage.NEEDS_SNAPSHOT)
                    .forEach(this::offerTail);
        } else if (gatherings.take(1, now)) {
            Collections.rotate(able, -attempts++);
            gathering = new Gathering(
                    ids.next(),
                    log,
                    able.subList(0, Math.min(able.size(), MAX_WITNESSES)),
                    PATIENCE_NANOS << Math.min(failures, 3),
                    worker,
                    now);
        }
    }

    private void conclude(Gathering running, long now) {
        Gathering.Agreed result = running.agreed();
        if (result != null) {
            agreed = result;
            agreedAt = now;
            failures = 0;
            gathering = null;
        } else if (running.hasFailed(now)) {
            failures++;
            running.abandon();
            gathering = null;
        }
    }
}
