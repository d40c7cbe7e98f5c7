package dev.shoal.physics3d;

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
    private final Lookup<Body3View> bodies;
    private final Lookup<Part3View> parts;
    private final Fix delta;

    Neighbourhood(
            Entity self,
            int layers,
            Lookup<Body3View> bodies,
            Lookup<Part3View> parts,
            Lookup<CollidesWithView> masks,
            Entities entities,
            Fix delta) {
        super(self, layers, masks, entities);
        this.bodies = bodies;
        this.parts = parts;
        this.delta = delta;
    }

    void readJoints(List<Entity> own, Lookup<Joint3View> joints) {
        for (Entity each : own) {
            Joint3View joint = joints.get(each);
            if (!joint.collides()) {
                passThrough(joint.a(), joint.b());
            }
        }
    }

    /** The {@link Body3} that an entity is, or is a part of. It is valid until the next look-up. */
    @Nullable
    Body3View moving(Entity entity) {
        return bodies.find(bodyOf(entity));
    }

    @Override
    protected Fix rise(Entity entity) {
        Body3View body = moving(entity);
        return body == null ? Fix.ZERO : body.velocity().y().times(delta);
    }

    @Override
    protected Entity bodyOf(Entity entity) {
        Part3View part = parts.find(entity);
        return part == null ? entity : part.body();
    }

    @Override
    protected Class<?> bodyType() {
        return Body3.class;
    }

    @Override
    protected Class<?> characterType() {
        return Character3.class;
    }
}
