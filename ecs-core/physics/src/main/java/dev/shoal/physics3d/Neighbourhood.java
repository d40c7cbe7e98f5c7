package dev.shoal.physics3d;

import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.character.Surroundings;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities around one character.
 *
 * @param joined the bodies that its joints keep it from colliding with
 */
record Neighbourhood(
        Entity self,
        int layers,
        List<Entity> joined,
        Lookup<Body3View> bodies,
        Lookup<Part3View> parts,
        Lookup<CollidesWithView> masks,
        Entities entities,
        Fix delta)
        implements Surroundings {
    static List<Entity> joinedTo(Entity body, Relations relations, Lookup<Joint3View> joints) {
        List<Entity> joined = new ArrayList<>();
        for (List<Entity> own : List.of(relations.sources(Joint3View.A, body), relations.sources(Joint3View.B, body))) {
            for (Entity each : own) {
                Joint3View joint = joints.get(each);
                if (!joint.collides()) {
                    joined.add(joint.a().equals(body) ? joint.b() : joint.a());
                }
            }
        }
        return joined;
    }

    @Override
    public boolean blocks(Entity entity) {
        Entity body = bodyOf(entity);
        CollidesWithView mask = masks.find(entities.has(entity, CollidesWith.class) ? entity : body);
        return !body.equals(self) && !joined.contains(body) && (mask == null || (mask.layers() & layers) != 0);
    }

    @Override
    public boolean isCharacter(Entity entity) {
        return entities.has(bodyOf(entity), Character3.class);
    }

    @Override
    public Fix rise(Entity entity) {
        Body3View body = moving(entity);
        return body == null ? Fix.ZERO : body.velocity().y().times(delta);
    }

    /** The {@link Body3} that an entity is, or is a part of. It is valid until the next look-up. */
    @Nullable
    Body3View moving(Entity entity) {
        return bodies.find(bodyOf(entity));
    }

    /** The body of an entity if the solver can move it, and otherwise none. */
    Entity pushable(Entity entity) {
        Entity body = bodyOf(entity);
        return entities.has(body, Body3.class)
                        && !entities.has(body, Kinematic.class)
                        && !entities.has(body, Character3.class)
                ? body
                : Entity.NONE;
    }

    private Entity bodyOf(Entity entity) {
        Part3View part = parts.find(entity);
        return part == null ? entity : part.body();
    }
}
