package dev.shoal.brawler.simulation;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.TickTimer;

/** Builds the arena from its sheet, and places the heroes. */
final class Opening {
    private static final Shape2 HERO = Shape2.circle(Fix.parse("0.6"));

    @Start
    static void build(
            Rows<Tuning.Piece> pieces,
            Rows<Prefab> prefabs,
            Rows<Tuning.Hero> heroes,
            Tuning.Rules rules,
            Tuning.Mode mode,
            Changes changes) {
        for (Tuning.Piece piece : pieces.all()) {
            Prefab prefab = prefabs.get(piece.prefab());
            if (prefab.has(Arena.Fixture.class)) {
                Arena.Fixture fixture = prefab.get(Arena.Fixture.class);
                changes.spawn(prefab.with(new Arena.Fixture(
                        piece.at(), piece.degrees().toRadians(), fixture.shape(), fixture.collider())));
            } else {
                changes.spawn(prefab.with(
                        new Arena.Body(piece.at(), prefab.get(Arena.Body.class).shape(), Pickups.WAITING)));
            }
        }
        for (int seat = 0; seat < Fighters.HEROES; seat++) {
            Tuning.Hero hero = heroes.all().get(seat % heroes.all().size());
            int team = mode.teams() ? seat % 2 : seat;
            Vec2 spawn = rules.spawns().get(seat);
            changes.spawn(new Fighters.Champion(
                    new Arena.Body(spawn, HERO, Collider.on(Arena.layerOf(team))),
                    new Fighters.Fighter(seat, team, Ref.of(hero.name()), 0, 0, false),
                    new Fighters.Health(hero.health()),
                    new Fighters.Motion(Vec2.ZERO, false),
                    new Arena.Gun(spawn.negate().normalise(), TickTimer.NONE)));
        }
    }
}
