package dev.shoal.fighter.simulation;

import dev.shoal.collision.Contact;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Space;
import dev.shoal.data.Prefab;
import dev.shoal.data.Rows;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.ItemView;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.schema.ThrownView;
import dev.shoal.hierarchy.Offset2;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2Mut;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Collision2;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.SystemGroup;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;
import dev.shoal.world.Query;

/** Things to pick up and throw. One that is held is its holder's child, and collides with nothing. */
final class Items {
    private static final Offset2 OVERHEAD = Offset2.of(Vec2.of(Fix.ZERO, Fix.parse("1.2")));

    private Items() {}

    static void pickUp(Entity fighter, Hits<Vec2> near, Entities entities, Changes changes) {
        for (Hit<Vec2> item : near) {
            if (!entities.has(item.entity(), Stage.Held.class)) {
                changes.add(item.entity(), new Stage.Held(fighter, OVERHEAD));
                changes.add(item.entity(), new Kinematic());
                changes.add(item.entity(), new CollidesWith(0));
                changes.remove(item.entity(), Stage.Thrown.class);
                return;
            }
        }
    }

    static void hurl(Entity item, Body2Mut body, Entity fighter, Vec2 velocity, Changes changes) {
        changes.remove(item, Stage.Held.class);
        changes.remove(item, Kinematic.class);
        changes.add(item, new CollidesWith(Stage.SOLIDS));
        body.velocity(velocity);
        changes.add(item, new Stage.Thrown(fighter));
    }

    /** An item breaks on the first fighter whom it meets. */
    static final class Fly {
        @Each
        static void fly(
                Entity entity,
                ItemView item,
                ThrownView thrown,
                Body2View body,
                Space<Vec2> space,
                Outbox<Fighters.Hurt> hurts,
                Changes changes) {
            for (Hit<Vec2> hit : space.overlap(body.shape(), body.at(), Stage.FIGHTERS)) {
                if (!hit.entity().equals(thrown.by())) {
                    hurts.send(new Fighters.Hurt(
                            hit.entity(),
                            entity,
                            item.blow(),
                            body.velocity().x().signum()));
                    changes.destroy(entity);
                    return;
                }
            }
        }
    }

    /** An item is harmless once it has met something solid. */
    static final class Land {
        @PerTick
        static void land(Inbox<Collision2> collisions, Changes changes) {
            for (Collision2 collision : collisions) {
                if (collision.stage() == Contact.Stage.ENTER) {
                    changes.remove(collision.entity(), Stage.Thrown.class);
                }
            }
        }
    }

    @SystemGroup(value = Drop.class, every = 300)
    static final class Supply {}

    /** Clears away the items that have fallen off, and drops a new one. */
    static final class Drop {
        record Lying(Entity entity, Body2View body) {}

        @PerTick
        static void drop(
                @With(Stage.Item.class) Query<Lying> items,
                Rows<Prefab> prefabs,
                Stage.Rules rules,
                Rng random,
                Changes changes) {
            items.stream()
                    .filter(item -> Bout.isOut(item.body.at(), rules))
                    .forEach(item -> changes.destroy(item.entity));
            if (items.count() < rules.mostItems()) {
                Prefab prefab = prefabs.get(rules.item());
                Body2 body = prefab.get(Body2.class);
                changes.spawn(prefab.with(Body2.of(body.at().plus(Vec2.of(random.nextInt(-6, 7), 0)), body.shape())
                        .withCollider(body.collider())));
            }
        }
    }
}
