package dev.shoal.dungeon.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3Mut;
import dev.shoal.physics3d.Character3;
import dev.shoal.physics3d.Character3View;
import dev.shoal.schema.Each;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;
import org.jspecify.annotations.Nullable;

/** The players' characters. */
final class Heroes {
    static final Shape3 SHAPE = Shape3.capsule(Fix.ratio(2, 5), Fix.ratio(9, 20));

    private static final Fix SPEED = Fix.of(6);
    private static final Fix JUMP = Fix.ratio(15, 2);

    /** How much speed a hero gains in a tick. It is little enough that a shove carries one away. */
    private static final Fix GRIP = Fix.ratio(3, 5);

    private static final Fix SHOVE_SPEED = Fix.of(8);
    private static final int RECOVERY_TICKS = 24;

    private Heroes() {}

    static final class Enter {
        @Start
        static void enter(SitesView sites, Inputs<Dungeon.Pad> pads, Changes changes) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                Entity hero = changes.spawnFor(
                        seat, Body3.of(start(sites, seat), SHAPE).withCollider(Collider.on(Dungeon.MOVERS)));
                changes.add(hero, new Dungeon.Hero(seat, 0, Vec3.UNIT_Z, TickTimer.NONE));
                changes.add(hero, Character3.DEFAULT);
            }
        }
    }

    static final class Walk {
        @Each
        static void walk(
                HeroMut hero, Body3Mut body, Character3View character, Inputs<Dungeon.Pad> pads, SitesView sites) {
            Dungeon.Pad pad = pads.current(hero.seat());
            Vec3 wish =
                    Vec3.of(pad.stick().x(), Fix.ZERO, pad.stick().y().negate()).clampLength(Fix.ONE);
            Vec3 velocity = body.velocity()
                    .plus(wish.times(SPEED)
                            .minus(body.velocity().withY(Fix.ZERO))
                            .clampLength(GRIP));
            body.velocity(pad.jump() && character.footing().isGrounded() ? velocity.withY(JUMP) : velocity);
            if (!wish.equals(Vec3.ZERO)) {
                hero.facing(wish.normalise());
            }
            if (body.at().y().isLessThan(sites.abyss())) {
                body.at(start(sites, hero.seat()));
                body.velocity(Vec3.ZERO);
            }
        }
    }

    /** A shove throws all that is in front of a hero, other heroes too. */
    static final class Shove {
        @Each
        static void shove(
                Entity self,
                HeroMut hero,
                Inputs<Dungeon.Pad> pads,
                Space<Vec3> space,
                Lookup<Body3Mut> bodies,
                Lookup<GoodMut> goods,
                Tick tick) {
            if (!pads.current(hero.seat()).shove() || hero.recovery().isRunning(tick)) {
                return;
            }
            hero.recovery(TickTimer.after(tick, RECOVERY_TICKS));
            for (Hit<Vec3> hit :
                    space.within(bodies.get(self).at().plus(hero.facing()), Fix.ratio(4, 5), Dungeon.MOVERS)) {
                if (!hit.entity().equals(self)) {
                    bodies.get(hit.entity())
                            .velocity(hero.facing().times(SHOVE_SPEED).withY(Fix.of(4)));
                    claim(goods.find(hit.entity()), hero.seat());
                }
            }
        }
    }

    static final class Touch {
        @Each
        static void touch(HeroView hero, Character3View character, Lookup<GoodMut> goods) {
            claim(goods.find(character.pushing()), hero.seat());
        }
    }

    private static void claim(@Nullable GoodMut good, int seat) {
        if (good != null) {
            good.seat(seat);
        }
    }

    private static Vec3 start(SitesView sites, int seat) {
        return sites.starts().get(seat % sites.starts().size()).plus(Vec3.UNIT_Y);
    }
}
