package dev.shoal.navmesh.crowd;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.Host;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves all agents by one tick. Each reads only the state in which the tick began, so they run on the world's threads in any order. It is a cache that holds nothing from tick to tick. */
public final class Crowd {
    public static final int MAX_NEIGHBOURS = 64;

    /** The columns that a step writes. */
    static final List<String> WRITTEN = List.of(
            "at.x",
            "at.y",
            "at.z",
            "velocity.x",
            "velocity.z",
            "blocker",
            "pressure.blockedMillis",
            "pressure.polygon",
            "pressure.rank",
            "pressure.push.x",
            "pressure.push.y");

    private static final List<String> READ = Stream.concat(
                    WRITTEN.stream(),
                    Stream.of("preferredVelocity.x", "preferredVelocity.z", "radius", "speed", "priority", "offMesh"))
            .toList();
    private static final int BATCH = 128;
    private static final int MEMBER_BYTES = 400;
    private static final double DEFAULT_HORIZON = 1;
    private static final int DEFAULT_NEIGHBOURS = 10;
    private static final int DEFAULT_HEIGHT = 2 * (int) Exact.ONE;
    private static final int MAX_PRIORITY = Short.MAX_VALUE;

    final Neighbours neighbours = new Neighbours();

    @Nullable
    Ground ground;

    double seconds;
    double horizon;
    int tickMillis;
    long clockMillis;
    double reach;
    int mostNeighbours;
    int rawHeight;

    private final Host host;
    private final Class<?> component;
    private final LongConsumer charge;
    private final int[] columns;
    private final long[][] words = new long[READ.size() + 1][ComponentChunks.MAX_ROWS];
    private final List<CrowdAgent> members = new ArrayList<>();
    private final List<Steering> steerings;
    private int count;

    public Crowd(Host host, Class<?> component, LongConsumer charge) {
        this.host = host;
        this.component = component;
        this.charge = charge;
        columns = READ.stream().mapToInt(host.state().chunks(component)::column).toArray();
        steerings =
                Stream.generate(() -> new Steering(this)).limit(host.threads()).toList();
    }

    /** The ground is null without a mesh. The last three may be zero for their defaults. */
    public void step(
            @Nullable Ground now, double tickSeconds, double chosenHorizon, double chosenReach, int chosenNeighbours) {
        if (chosenHorizon < 0 || chosenReach < 0 || chosenNeighbours < 0 || chosenNeighbours > MAX_NEIGHBOURS) {
            throw new IllegalArgumentException(
                    "Avoidance takes no negative numbers, and up to " + MAX_NEIGHBOURS + " neighbours");
        }
        ground = now;
        seconds = tickSeconds;
        tickMillis = (int) Math.ceil(1000 * seconds);
        clockMillis = host.state().tick().number() * tickMillis;
        horizon = Math.max(seconds, chosenHorizon > 0 ? chosenHorizon : DEFAULT_HORIZON);
        mostNeighbours = chosenNeighbours > 0 ? chosenNeighbours : DEFAULT_NEIGHBOURS;
        rawHeight = now == null ? DEFAULT_HEIGHT : now.mesh.data.height();
        reach = Math.max(chosenReach, 1 / Exact.ONE);
        ComponentChunks chunks = host.state().chunks(component);
        count = 0;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            read(chunks, chunk, chosenReach > 0 ? 2 * seconds : Math.max(horizon, 2 * seconds));
        }
        neighbours.build(members, count, reach);
        host.parallel(
                Math.ceilDiv(count, BATCH),
                (batch, thread) -> members.subList(BATCH * batch, Math.min(count, BATCH * (batch + 1)))
                        .forEach(steerings.get(thread)::steer));
        for (int chunk = 0, first = 0; chunk < chunks.count(); first += chunks.rows(chunk++)) {
            write(chunks, chunk, first);
        }
    }

    CrowdAgent member(int index) {
        return members.get(index);
    }

    /** It also widens the reach to what each agent covers in some seconds. */
    private void read(ComponentChunks chunks, int chunk, double secondsAhead) {
        chunks.entities(chunk, words[columns.length]);
        for (int i = 0; i < columns.length; i++) {
            chunks.read(chunk, columns[i], words[i]);
        }
        for (int row = 0; row < chunks.rows(chunk); row++) {
            if (count == members.size()) {
                charge.accept(MEMBER_BYTES);
                members.add(new CrowdAgent());
            }
            CrowdAgent member = members.get(count++);
            take(member, row);
            reach = Math.max(reach, 3 * member.radius + member.speed * secondsAhead);
        }
    }

    private void take(CrowdAgent member, int row) {
        member.entity = words[columns.length][row];
        member.rawX = Exact.clamp(words[0][row]);
        member.rawY = Exact.clamp(words[1][row]);
        member.rawZ = Exact.clamp(words[2][row]);
        member.x = member.rawX / Exact.ONE;
        member.z = member.rawZ / Exact.ONE;
        member.velocityX = words[3][row] / Exact.ONE;
        member.velocityZ = words[4][row] / Exact.ONE;
        member.blockedMillis = (int) words[6][row];
        member.polygon = (int) words[7][row];
        member.rank = words[8][row];
        member.pushX = words[9][row] / Exact.ONE;
        member.pushZ = words[10][row] / Exact.ONE;
        member.wishX = words[11][row] / Exact.ONE;
        member.wishZ = words[12][row] / Exact.ONE;
        member.radius = words[13][row] / Exact.ONE;
        member.speed = words[14][row] / Exact.ONE;
        member.priority = Math.clamp(words[15][row], -MAX_PRIORITY, MAX_PRIORITY);
        member.offMesh = words[16][row] != 0;
        Vec3 at = new Vec3(words[0][row], words[1][row], words[2][row]);
        if (member.radius < 0 || member.speed < 0 || !Exact.isInRange(at)) {
            throw new IllegalArgumentException("An agent needs a radius and a speed from zero up, and a place within "
                    + Exact.MAX_COORDINATE + ". " + new Entity(member.entity) + " has " + member.radius + " and "
                    + member.speed + ", and is at " + at);
        }
    }

    private void write(ComponentChunks chunks, int chunk, int first) {
        for (int row = 0; row < chunks.rows(chunk); row++) {
            long[] results = members.get(first + row).results;
            for (int i = 0; i < results.length; i++) {
                words[i][row] = results[i];
            }
        }
        for (int i = 0; i < WRITTEN.size(); i++) {
            chunks.write(chunk, columns[i], words[i]);
        }
    }
}
