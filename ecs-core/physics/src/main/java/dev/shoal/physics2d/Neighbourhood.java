package dev.shoal.physics2d;

import dev.shoal.math.Fix;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.character.Surroundings;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities around one character. */
final class Neighbourhood extends Surroundings {
    private final Lookup<Body2View> bodies;
    private final Lookup<Part2View> parts;
    private final Fix delta;

    Neighbourhood(
            Entity self,
            int layers,
            Lookup<Body2View> bodies,
            Lookup<Part2View> parts,
            Lookup<CollidesWithView> masks,
            Entities entities,
            Fix delta) {
        super(self, layers, masks, entities);
        this.bodies = bodies;
        this.parts = parts;
        this.delta = delta;
    }

    void readJoints(List<Entity> own, Lookup<Joint2View> joints) {
        for (Entity each : own) {
            Joint2View joint = joints.get(each);
            if (!joint.collides()) {
                passThrough(joint.a(), joint.b());
            }
        }
    }

    /** The {@link Body2} that an entity is, or is a part of. It is valid until the next look-up. */
    @Nullable
    Body2View moving(Entity entity) {
        return bodies.find(bodyOf(entity));
    }

    @Override
    protected Fix rise(Entity entity) {
        Body2View body = moving(entity);
        return body == null ? Fix.ZERO : body.velocity().y().times(delta);
    }

    @Override
    protected Entity bodyOf(Entity entity) {
        Part2View part = parts.find(entity);
        return part == null ? entity : part.body();
    }

    @Override
    protected Class<?> bodyType() {
        return Body2.class;
    }

    @Override
    protected Class<?> characterType() {
        return Character2.class;
    }
}
