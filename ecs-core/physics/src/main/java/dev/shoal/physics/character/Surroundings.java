package dev.shoal.physics.character;

import dev.shoal.math.Fix;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.Kinematic;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import java.util.ArrayList;
import java.util.List;

/** What a character's controller needs to know of the entities around it. A subclass reads the components of one number of dimensions. */
public abstract class Surroundings {
    /** The character itself, and the bodies that its joints keep it from colliding with. */
    private final List<Entity> passed = new ArrayList<>();

    private final int layers;
    private final Lookup<CollidesWithView> masks;
    private final Entities entities;

    protected Surroundings(Entity self, int layers, Lookup<CollidesWithView> masks, Entities entities) {
        passed.add(self);
        this.layers = layers;
        this.masks = masks;
        this.entities = entities;
    }

    /** The body of an entity if the solver can move it, and otherwise none. */
    public final Entity pushable(Entity entity) {
        Entity body = bodyOf(entity);
        return entities.has(body, bodyType())
                        && !entities.has(body, Kinematic.class)
                        && !entities.has(body, characterType())
                ? body
                : Entity.NONE;
    }

    /** Whether an entity's collider can block the character at all. Its own shapes cannot. */
    final boolean blocks(Entity entity) {
        Entity body = bodyOf(entity);
        CollidesWithView mask = masks.find(entities.has(entity, CollidesWith.class) ? entity : body);
        return !passed.contains(body) && (mask == null || (mask.layers() & layers) != 0);
    }

    final boolean isCharacter(Entity entity) {
        return entities.has(bodyOf(entity), characterType());
    }

    /** Takes the ends of one of the character's joints whose bodies do not collide. */
    protected final void passThrough(Entity a, Entity b) {
        passed.add(a);
        passed.add(b);
    }

    /** How far an entity has risen in this tick. */
    protected abstract Fix rise(Entity entity);

    /** The entity itself, unless it is a part. */
    protected abstract Entity bodyOf(Entity entity);

    protected abstract Class<?> bodyType();

    protected abstract Class<?> characterType();
}
