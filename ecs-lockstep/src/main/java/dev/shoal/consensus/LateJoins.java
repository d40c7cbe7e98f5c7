package dev.shoal.consensus;

import static java.util.Objects.requireNonNull;

import dev.shoal.background.Scheduler;
import dev.shoal.bounds.Nanos;
import dev.shoal.bounds.TokenBucket;
import dev.shoal.joining.UploadDeadline;
import dev.shoal.link.Cause;
import dev.shoal.room.FrameLog;
import dev.shoal.room.FrameSender;
import dev.shoal.room.MemberConnection;
import dev.shoal.room.MemberStreams;
import dev.shoal.room.RoomMember;
import dev.shoal.room.TransferIds;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.WireMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Brings a member that joins, returns or has desynced up to the present tick. A member that is only a little behind
 * gets the tail of the log, which is the frames that it lacks. Any other first gets a snapshot, which one member, the
 * donor, uploads and a {@link SnapshotVote} confirms.
 */
public final class LateJoins {
    /** A snapshot serves everyone who asks within this time, and the next is gathered no sooner. */
    private static final long FRESH_NANOS = 5 * Nanos.SECOND;

    private static final long PATIENCE_NANOS = 10 * Nanos.SECOND;
    private static final long GIVE_UP_NANOS = 5 * Nanos.MINUTE;
    private static final long LIVE_NANOS = 2 * Nanos.SECOND;
    private static final int MAX_WITNESSES = 5;
    private static final int FAILURES_BEFORE_TAIL = 2;

    /** After this many failed attempts, or once every other donor has had its turn, a slow donor may finish. */
    private static final int FAILURES_BEFORE_SLOW_DONOR = 2;

    /** A member that lags by more is asked for a state only if no other can be. */
    private static final int MAX_WITNESS_LAG_SECONDS = 10;

    private static final String NO_AGREEMENT = "For five minutes the other players gave no snapshot that they agree on";
    private static final String SLOW_DONORS = "The other players' links are too slow to give a snapshot";

    private final List<RoomMember> members;
    private final FrameLog log;

    /** Null in a room that goes on from a state. */
    private final WireMessage.@Nullable Start start;

    private final TransferIds ids;
    private final long tailTicks;
    private final long maxWitnessLagTicks;
    private final Scheduler tasks;
    private final TokenBucket snapshotVotes = new TokenBucket(2, (double) Nanos.SECOND / FRESH_NANOS);
    /** The snapshot that each member is being sent, or was last. */
    private final Map<RoomMember, WireMessage.Restore> sending = new LinkedHashMap<>();

    private @Nullable SnapshotVote snapshotVote;
    private SnapshotVote.@Nullable Agreed agreed;
    private long agreedAt;
    private int attempts;
    private int failures;
    private boolean ended;

    /** Whether the latest attempt was given up only in the hope of a faster donor. */
    private boolean seeksFasterDonor;

    private boolean lastResort;
    private String lastFailure = NO_AGREEMENT;

    public LateJoins(
            List<RoomMember> members,
            FrameLog log,
            WireMessage.@Nullable Start start,
            TransferIds ids,
            long tailTicks,
            int ticksPerSecond,
            Scheduler tasks) {
        this.tasks = tasks;
        this.members = members;
        this.log = log;
        this.start = start;
        this.ids = ids;
        this.tailTicks = tailTicks;
        maxWitnessLagTicks = (long) MAX_WITNESS_LAG_SECONDS * ticksPerSecond;
    }

    /** Hands out a state that was agreed before the room ran. */
    public void offer(SnapshotVote.Agreed state, long now) {
        agreed = state;
        agreedAt = now;
    }

    public void begin(RoomMember member, long now) {
        member.enter(RoomMember.Stage.NEEDS_SNAPSHOT, now);
        if (log.sealed() - Math.max(0, member.lastFrame) <= tailTicks) {
            offerTail(member);
        }
    }

    /**
     * Takes a member's word that it has loaded its snapshot. On a fast link that can come before {@link #advance} has
     * seen the last piece go out, so the downloads are brought up to date first.
     */
    public void loaded(RoomMember member) {
        followDownloads();
        MalformedException.require(
                member.stage == RoomMember.Stage.LOADING && member.sender != null, "it has no snapshot to load");
        member.stage = RoomMember.Stage.FOLLOWING;
        member.wrongSince = 0;
    }

    public void receive(RoomMember member, WireMessage.Digest digest) {
        if (snapshotVote != null) {
            snapshotVote.receive(member, digest);
        }
    }

    public void receive(RoomMember member, WireMessage.Piece piece, long now) {
        if (snapshotVote != null) {
            snapshotVote.receive(member, piece, now);
        }
    }

    /** Adds the snapshot that it hands out to a set of states, and returns the size of the one that is on its way in. */
    public long gatheredBytes(Set<byte[]> states) {
        if (agreed != null) {
            states.add(agreed.save());
        }
        return snapshotVote == null ? 0 : snapshotVote.heldBytes();
    }

    /** The tick of the oldest snapshot that is still to be handed out, or {@link Long#MAX_VALUE}. */
    public long snapshotTick() {
        return Math.min(
                agreed == null ? Long.MAX_VALUE : agreed.restore().tick(),
                snapshotVote == null ? Long.MAX_VALUE : snapshotVote.tick());
    }

    public void close() {
        if (snapshotVote != null) {
            snapshotVote.abandon();
        }
    }

    public void advance(long now) {
        followDownloads();
        if (agreed != null
                && ((now - agreedAt > FRESH_NANOS
                                && (start != null
                                        || members.stream()
                                                .anyMatch(member -> member.stage == RoomMember.Stage.FOLLOWING)))
                        || !log.continues(agreed.restore().tick()))) {
            agreed = null;
        }
        if (snapshotVote != null) {
            conclude(snapshotVote, now);
        }
        boolean wanted = false;
        for (RoomMember member : members) {
            wanted |= member.stage == RoomMember.Stage.NEEDS_SNAPSHOT && !serve(member, now);
        }
        if (wanted && snapshotVote == null) {
            gather(now);
        }
    }

    /** Returns false if the member needs a newer snapshot than there is. */
    private boolean serve(RoomMember member, long now) {
        if (!member.downloads.has(1, now) || (failures >= FAILURES_BEFORE_TAIL && offerTail(member))) {
            return true;
        }
        if (agreed == null || agreed.restore().tick() < Math.max(member.wrongSince, member.lastFrame)) {
            return givesUpOn(member, now);
        }
        member.downloads.take(1, now);
        member.enter(RoomMember.Stage.LOADING, now);
        member.lag = new MemberStreams.Lag(agreed.restore().tick());
        member.send(agreed.restore());
        requireNonNull(member.connection).uploads().add(agreed.restore().id(), agreed.save());
        sending.put(member, agreed.restore());
        return true;
    }

    /** An attempt that is making progress is waited for, however long it takes. */
    private boolean givesUpOn(RoomMember member, long now) {
        boolean hopeless = now - member.stageSince > GIVE_UP_NANOS && snapshotVote == null && !seeksFasterDonor;
        if (hopeless) {
            member.drop(Cause.STATE_LOST, lastFailure, now);
        }
        return hopeless;
    }

    /** Starts sending frames to each member whose snapshot's last piece has gone out. */
    private void followDownloads() {
        sending.entrySet().removeIf(download -> {
            RoomMember member = download.getKey();
            MemberConnection connection = member.connection;
            if (connection == null || member.stage != RoomMember.Stage.LOADING) {
                return true;
            }
            if (!connection.uploads().isSending(download.getValue().id())) {
                follow(member, connection, download.getValue().tick());
            }
            return member.sender != null;
        });
    }

    private boolean offerTail(RoomMember member) {
        long tick = Math.max(0, member.lastFrame);
        if (member.wrongSince > 0 || !log.continues(tick)) {
            return false;
        }
        if (member.lastFrame == WireMessage.NO_WORLD) {
            if (start == null) {
                return false;
            }
            member.send(start);
        }
        member.stage = RoomMember.Stage.FOLLOWING;
        follow(member, requireNonNull(member.connection), tick);
        return true;
    }

    private void follow(RoomMember member, MemberConnection connection, long tick) {
        member.sender = new FrameSender(connection.link(), log, tick);
        member.lag = member.lag == null ? new MemberStreams.Lag(tick) : member.lag;
        member.lag.snapshotEndsAt(connection.link().sentBytes());
        member.reports.expectAfter(tick);
    }

    /** The match has a result. No client computes the frames after it, so there can be no new snapshot. */
    public void end() {
        ended = true;
        if (snapshotVote != null) {
            snapshotVote.abandon();
            snapshotVote = null;
        }
    }

    private void gather(long now) {
        List<RoomMember> able = new ArrayList<>(members.stream()
                .filter(member -> !ended
                        && member.votes()
                        && member.stage == RoomMember.Stage.FOLLOWING
                        && requireNonNull(member.connection).wasHeardWithin(LIVE_NANOS, now))
                .toList());
        prefer(able, member -> member.trusted);
        prefer(able, member -> member.lag != null && member.lag.ticks() <= maxWitnessLagTicks);
        seeksFasterDonor &= !able.isEmpty();
        if (able.isEmpty()) {
            members.stream()
                    .filter(member -> member.stage == RoomMember.Stage.NEEDS_SNAPSHOT)
                    .forEach(this::offerTail);
        } else if (snapshotVotes.take(1, now)) {
            Collections.rotate(able, -attempts++);
            lastResort = failures >= Math.min(able.size() - 1, FAILURES_BEFORE_SLOW_DONOR);
            snapshotVote = new SnapshotVote(
                    ids.next(),
                    log,
                    able.subList(0, Math.min(able.size(), MAX_WITNESSES)),
                    new UploadDeadline(PATIENCE_NANOS << Math.min(failures, 3), lastResort, now),
                    tasks);
        }
    }

    private static void prefer(List<RoomMember> able, Predicate<RoomMember> better) {
        if (able.stream().anyMatch(better)) {
            able.removeIf(better.negate());
        }
    }

    private void conclude(SnapshotVote running, long now) {
        boolean inTime = log.continues(running.tick());
        SnapshotVote.Agreed result = inTime ? running.agreed() : null;
        if (result != null) {
            agreed = result;
            agreedAt = now;
            failures = 0;
            seeksFasterDonor = false;
            snapshotVote = null;
        } else if (!inTime || running.hasFailed(now)) {
            failures++;
            seeksFasterDonor = running.isUnderWay() && !lastResort;
            lastFailure = running.isUnderWay() ? SLOW_DONORS : NO_AGREEMENT;
            running.abandon();
            snapshotVote = null;
        }
    }
}
