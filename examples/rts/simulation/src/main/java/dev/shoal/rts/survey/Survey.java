package dev.shoal.rts.survey;

import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Terrain;
import dev.shoal.schema.Config;
import dev.shoal.schema.Game;
import dev.shoal.schema.Start;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** A world that is only a map. */
@Game(ticksPerSecond = 1, systems = Survey.Lay.class)
@SuppressWarnings("exports") // Only the processor reads the list, so the system need not be public.
public final class Survey {
    private Survey() {}

    /** {@code open} tells of each cell, row by row. */
    @Config
    public record Plan(int width, int height, List<Boolean> open) {
        public boolean isOpen(int x, int y) {
            return x >= 0 && y >= 0 && x < width && y < height && open.get(y * width + x);
        }
    }

    static final class Lay {
        @Start
        static void lay(Plan plan, Navigation navigation) {
            navigation.reset(plan.width(), plan.height(), 1);
            for (int cell = 0; cell < plan.open().size(); cell++) {
                if (!plan.open().get(cell)) {
                    navigation.fill(
                            Vec2i.of(cell % plan.width(), cell / plan.width()), Vec2i.of(1, 1), Terrain.BLOCKED);
                }
            }
        }
    }

    public static World open(Plan plan) {
        return SurveyWorld.create(0, WorldOptions.DEFAULT.with(plan));
    }
}
