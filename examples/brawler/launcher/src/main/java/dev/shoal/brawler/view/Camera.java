package dev.shoal.brawler.view;

import static java.util.Objects.requireNonNull;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.ShotView;
import dev.shoal.match.Match;
import dev.shoal.stage.window.Pen;
import dev.shoal.view.EventStage;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws one match between its ticks, with its sparks. */
final class Camera {
    private static final float SPARK_SECONDS = 0.3f;

    private final Track bodies = new Track(Filter.of(Fighters.Champion.class), BodyView.AT)
            .teleportBeyond(3)
            .smoothOver(0.05);
    private final Track shots = new Track(Filter.ALL, ShotView.AT);

    /** By origin key, so that a rollback can take one back. */
    private final Map<Long, Flash> sparks = new LinkedHashMap<>();

    private float now;

    private record Flash(Arena.Spark spark, float since) {}

    Camera(Match match) {
        match.onEvent(Arena.Spark.class, (stage, emitted) -> {
            if (stage == EventStage.PREDICTED) {
                sparks.put(emitted.origin(), new Flash(emitted.event(), now));
            } else if (stage == EventStage.CANCELLED) {
                sparks.remove(emitted.origin());
            }
        });
    }

    void draw(Pen pen, View view, float seconds) {
        now += seconds;
        Map<Entity, float[]> places = new HashMap<>();
        for (Track track : List.of(bodies, shots)) {
            track.update(view);
            IntStream.range(0, track.size())
                    .forEach(i -> places.put(track.entity(i), Arrays.copyOfRange(track.values(), 2 * i, 2 * i + 2)));
        }
        Picture.draw(pen, view.current(), (entity, _) -> requireNonNull(places.get(entity)));
        sparks.values().removeIf(flash -> now - flash.since > SPARK_SECONDS);
        sparks.values().forEach(flash -> draw(pen, flash.spark, (now - flash.since) / SPARK_SECONDS));
    }

    private static void draw(Pen pen, Arena.Spark spark, float age) {
        Pen local = pen.through(spark.at().x().toFloat(), spark.at().y().toFloat(), 0.3f + age);
        for (int ray = -2; ray <= 2; ray++) {
            float angle = spark.normal().angle().toFloat() + 0.55f * ray;
            float x = (float) Math.cos(angle);
            float y = (float) Math.sin(angle);
            local.line(0.5f * x, 0.5f * y, x, y, 0.05f, Pen.faded(spark.flesh() ? 0xFF6060FF : 0xFFE9A0FF, 1 - age));
        }
    }
}
