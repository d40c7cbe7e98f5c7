package dev.shoal.trial.museum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Attribute;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2f;
import dev.shoal.math.Vec3;
import dev.shoal.math.Vec3i;
import dev.shoal.runtime.Bakeable;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Length;
import dev.shoal.schema.Narrow;
import dev.shoal.schema.Struct;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsigned;
import dev.shoal.world.Clock;
import dev.shoal.world.Saved;
import dev.shoal.world.TickTimer;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SavedFieldsTest {
    enum Tint {
        RED,
        BLUE
    }

    @Union
    sealed interface Deed {
        record Rest() implements Deed {}

        record Walk(Vec2 to) implements Deed {}
    }

    @Struct
    record Pack(
            Set<Integer> sizes,
            Map<Tint, Deed> plans,
            EnumSet<Tint> tints,
            @Unsigned byte level,
            List<Vec3i> path) {}

    @Game(
            ticksPerSecond = 10,
            systems = {})
    static final class Museum {
        @Component
        @SuppressWarnings("ArrayRecordComponent") // Arrays are one of the types to read.
        record Exhibit(
                @Narrow Vec3 at,
                Quat turn,
                Vec2f drift,
                TickTimer timer,
                Attribute might,
                Shape2 flat,
                Shape3 solid,
                Rng rng,
                Clock clock,
                Pack pack,
                Deed deed,
                @Length(2) short[] pair,
                @Length(70) BitSet bits,
                Map<Tint, Fix> prices,
                List<Vec2> route) {}
    }

    @Test
    void everyTypeOfFieldReadsBackAsItsClass() {
        Pack pack = new Pack(
                Set.of(3, -1),
                Map.of(Tint.BLUE, new Deed.Walk(Vec2.of(1, 2))),
                EnumSet.of(Tint.BLUE),
                (byte) 200,
                List.of(new Vec3i(1, 2, 3)));
        Museum.Exhibit value = new Museum.Exhibit(
                Vec3.of(1, 2, 3),
                Quat.euler(Fix.ONE, Fix.ONE, Fix.ZERO),
                new Vec2f(0.5f, 2),
                new TickTimer(9),
                Attribute.of(Fix.of(4)),
                Shape2.box(Vec2.of(1, 2)),
                Shape3.capsule(Fix.ONE, Fix.of(2)),
                Rng.seeded(5),
                new Clock(1, 2, Fix.ONE, Fix.ZERO),
                pack,
                new Deed.Rest(),
                new short[] {4, -5},
                BitSet.valueOf(new long[] {2, 4}),
                Map.of(Tint.RED, Fix.ONE),
                List.of(Vec2.of(7, 8)));
        Saved saved = new Bakeable(Shoal_Exhibit.TYPE).describe(value);

        assertThat(new Saved("entity", Map.of("Exhibit", saved)).value("Exhibit", Museum.Exhibit.class))
                .usingRecursiveComparison()
                .ignoringCollectionOrder()
                .isEqualTo(value);
        assertThat(saved.map("prices", Tint.class, Fix.class)).isEqualTo(value.prices());
        assertThat(saved.list("route", Vec2.class)).isEqualTo(value.route());
        assertThatThrownBy(() -> saved.value("deed", Tint.class))
                .hasMessageStartingWith("The saved Exhibit.deed is no Tint");
    }
}
