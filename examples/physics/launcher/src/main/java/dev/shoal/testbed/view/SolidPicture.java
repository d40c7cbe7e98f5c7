package dev.shoal.testbed.view;

import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Hull3View;
import dev.shoal.physics3d.Level;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.Part3;
import dev.shoal.physics3d.Part3View;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.physics3d.StaticBody3View;
import dev.shoal.stage.solid.Facets;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws the bodies of a scene in space. */
public final class SolidPicture {
    private static final int GROUND = 0x6E9A78;
    private static final int ASLEEP = 0x8891A0;
    private static final List<Integer> AWAKE = List.of(0xFFD166, 0xF4A259, 0xF28482, 0x8ECAE6, 0xF6E7B4);

    private final Level waves = Level.of(Testbed.data().assets().getFirst());
    private final Map<Hull3, List<List<Vec3>>> hulls = new HashMap<>();

    public void draw(Facets facets, WorldState state) {
        for (Entity entity : state.query(Filter.of(StaticBody3.class))) {
            StaticBody3 body = StaticBody3View.of(state, entity).get();
            if (state.has(entity, Mesh3.class)) {
                IntStream.range(0, waves.triangles())
                        .forEach(each -> facets.face(
                                List.of(waves.corner(each, 0), waves.corner(each, 1), waves.corner(each, 2)),
                                body.at(),
                                body.turn(),
                                GROUND,
                                Facets.Finish.PLAIN));
            } else {
                facets.shape(body.shape(), body.at(), body.turn(), GROUND, GROUND);
            }
        }
        for (Entity entity : state.query(Filter.of(Body3.class))) {
            Body3 body = Body3View.of(state, entity).get();
            int colour = colourOf(state, entity);
            if (state.has(entity, Hull3.class)) {
                hulls.computeIfAbsent(Hull3View.of(state, entity).get(), Hull3::faces)
                        .forEach(face -> facets.face(face, body.at(), body.turn(), colour, Facets.Finish.PLAIN));
            } else {
                facets.shape(body.shape(), body.at(), body.turn(), colour, colour - 0x181818);
            }
        }
        for (Entity entity : state.query(Filter.of(Part3.class))) {
            Part3 part = Part3View.of(state, entity).get();
            facets.shape(part.shape(), part.at(), part.turn(), colourOf(state, part.body()), ASLEEP);
        }
    }

    private static int colourOf(WorldState state, Entity body) {
        return Body3View.of(state, body).asleep() ? ASLEEP : AWAKE.get(body.slot() % AWAKE.size());
    }
}
