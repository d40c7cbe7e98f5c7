package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.link.MatchResult;
import dev.shoal.link.Prediction;
import dev.shoal.netcode.OwnerViews;
import dev.shoal.netcode.Results;
import dev.shoal.room.MemberConnection;
import dev.shoal.room.RoomMember;
import dev.shoal.runtime.Glimpse;
import dev.shoal.runtime.Glimpses;
import dev.shoal.runtime.Harness;
import dev.shoal.stream.UpdateOutbox;
import dev.shoal.timeline.Endings;
import dev.shoal.timeline.FrameReader;
import dev.shoal.timeline.WorldFactory;
import dev.shoal.wire.Frame;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Entity;
import dev.shoal.world.Snapshot;
import dev.shoal.world.World;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The authoritative server of a thin room: it steps the world, and sends each member the part that the member may see.
 * Any method may throw what the game's code throws.
 */
final class ThinServer implements AutoCloseable {
    private static final int NEWS_SECONDS = 2;

    private final ThinOptions options;
    private final List<RoomMember> members;
    private final Glimpses glimpses;
    private final FrameReader reader;
    private final World world;
    private final WireMessage.UpdateHeader header;
    private final int ticksPerSecond;
    private final boolean hasResult;

    /** Null unless the game lets clients predict. */
    private final @Nullable OwnerViews ownerViews;

    /** The tick before, in which to ask about an entity that is gone. */
    private Snapshot before;

    ThinServer(ThinOptions options, List<RoomMember> members, int seats, WireMessage.Start start) {
        this.options = options;
        this.members = members;
        Harness game = new Harness(options.game.game());
        glimpses = game.glimpses();
        hasResult = Results.isDeclaredBy(game.game());
        reader = new FrameReader(game);
        ticksPerSecond = game.game().ticksPerSecond();
        header = new WireMessage.UpdateHeader(
                glimpses.hash(),
                Math.max(1, Math.round((float) ticksPerSecond / options.updatesPerSecond)),
                start.setup());
        world = WorldFactory.start(game, options.game.world(), seats, start);
        world.forbidEdits();
        before = world.snapshot();
        try {
            ownerViews = options.game
                    .prediction()
                    .map(what -> new OwnerViews(world, what.revealed(), what.exact()))
                    .orElse(null);
        } catch (IllegalArgumentException refusal) {
            close();
            throw refusal;
        }
    }

    void begin(RoomMember member, long now) {
        MemberConnection connection = requireNonNull(member.connection);
        member.enter(RoomMember.Stage.WATCHING, now);
        member.send(header);
        member.updates =
                new UpdateOutbox(connection.link(), connection.uploads(), world.seats(), NEWS_SECONDS * ticksPerSecond);
    }

    /** Returns the result if the tick has ended the match, and else null. */
    @Nullable
    MatchResult step(Frame frame) {
        Snapshot older = before;
        before = world.snapshot();
        older.close();
        world.step(reader.read(frame));
        List<Glimpses.Happening> happenings = glimpses.happenings(world, before);
        for (RoomMember member : happenings.isEmpty() ? List.<RoomMember>of() : members) {
            if (member.updates != null) {
                tell(member, member.updates, happenings);
            }
        }
        return hasResult ? Endings.resultOf(world) : null;
    }

    /** While the clock is {@code stopped}, the latest tick goes out whether it is due or not. */
    void pump(Frame frame, boolean stopped) {
        Glimpse common = null;
        for (RoomMember member : members) {
            UpdateOutbox updates = member.updates;
            if (updates == null) {
                continue;
            }
            long last = updates.lastTick();
            if (last < world.tick()
                    && (stopped || last < 0 || last / header.intervalTicks() < world.tick() / header.intervalTicks())
                    && updates.isReady()) {
                if (ownerViews != null && member.wishes.predicts()) {
                    updates.send(
                            ownerViews.take(world.tick(), visible(member, world), owned(member)),
                            frame,
                            member.inputs.received());
                } else {
                    common = common == null || options.sight != null
                            ? glimpses.take(world, visible(member, world))
                            : common;
                    updates.send(common, frame, member.inputs.received());
                }
            }
            if (stopped) {
                updates.secure();
            }
        }
    }

    @Override
    public void close() {
        before.close();
        world.close();
    }

    private void tell(RoomMember member, UpdateOutbox updates, List<Glimpses.Happening> happenings) {
        LongPredicate seenNow = visible(member, world);
        LongPredicate seenBefore = visible(member, before);
        Sight sight = options.sight;
        for (Glimpses.Happening happening : happenings) {
            Glimpse.News news = glimpses.tell(
                    happening, entity -> (world.isAlive(new Entity(entity)) ? seenNow : seenBefore).test(entity));
            if (news != null
                    && (sight == null
                            || seatsOf(member).stream()
                                    .anyMatch(seat -> sight.hears(world, seat, happening.event())))) {
                updates.add(news);
            }
        }
    }

    /** A client sees what any of its players does. */
    private LongPredicate visible(RoomMember member, WorldState state) {
        Sight sight = options.sight;
        if (sight == null) {
            return _ -> true;
        }
        Map<Integer, Predicate<Entity>> tests = new HashMap<>();
        Map<Long, Boolean> verdicts = new HashMap<>();
        return bits -> verdicts.computeIfAbsent(
                bits,
                _ -> state.isAlive(new Entity(bits))
                        && seatsOf(member).stream()
                                .anyMatch(seat -> tests.computeIfAbsent(seat, _ -> sight.of(state, seat))
                                        .test(new Entity(bits))));
    }

    private LongPredicate owned(RoomMember member) {
        Prediction.Owner owner = options.game.prediction().orElseThrow().owner();
        return bits -> member.seats.contains(owner.seatOf(world, new Entity(bits)));
    }

    private static List<Integer> seatsOf(RoomMember member) {
        return member.plays() ? member.seats : List.of(Sight.SPECTATOR);
    }
}
