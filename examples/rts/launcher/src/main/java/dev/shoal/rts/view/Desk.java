package dev.shoal.rts.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Space;
import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.Orders.Aim;
import dev.shoal.rts.schema.Types;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A player's selection, and the commands that the mouse and the keys give. */
public final class Desk {
    static final String HELP =
            "Drag: select   Right: move or attack   +Ctrl: assault   +Shift: queue   B, N: build   1 2 3: train   Q E: zoom";

    final Set<Entity> selected = new TreeSet<>();

    /** Where a drag began. */
    @Nullable
    Vec2 anchor;

    private final List<Object> commands = new ArrayList<>();
    private boolean taken;

    /** The commands since the last call. Nothing until the player has clicked, so that a bot can play meanwhile. */
    public Optional<List<Object>> take() {
        List<Object> given = List.copyOf(commands);
        commands.clear();
        return taken ? Optional.of(given) : Optional.empty();
    }

    boolean isTaken() {
        return taken;
    }

    /** {@code onMap} tells whether the mouse is over the map, and not over a panel. */
    void update(WorldState state, int seat, Vec2 mouse, boolean onMap) {
        selected.removeIf(entity -> !state.isAlive(entity));
        if (onMap && Gdx.input.isButtonJustPressed(Buttons.LEFT)) {
            anchor = mouse;
        }
        if (anchor != null && !Gdx.input.isButtonPressed(Buttons.LEFT)) {
            select(state, seat, anchor, mouse);
            anchor = null;
        }
        if (Gdx.input.isButtonJustPressed(Buttons.RIGHT)) {
            order(state, seat, mouse);
        }
        if (Gdx.input.isKeyJustPressed(Keys.B) || Gdx.input.isKeyJustPressed(Keys.N)) {
            commands.add(new Orders.Build(
                    Ref.of(Gdx.input.isKeyJustPressed(Keys.B) ? "barracks" : "rampart"), mouse.floor()));
        }
        List<Types.Troop> troops = state.rows(Types.Troop.class).all();
        for (int troop = 0; troop < Math.min(9, troops.size()); troop++) {
            Ref<Types.Troop> wanted = Ref.of(troops.get(troop).name());
            if (Gdx.input.isKeyJustPressed(Keys.NUM_1 + troop)) {
                only(state, Forces.Structure.class)
                        .forEach(building -> commands.add(new Orders.Train(building, wanted)));
            }
        }
        taken |= anchor != null || !selected.isEmpty() || !commands.isEmpty();
    }

    private void select(WorldState state, int seat, Vec2 corner, Vec2 opposite) {
        if (!isDown(Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT)) {
            selected.clear();
        }
        state.derive(Space.FLAT)
                .inBox(corner, opposite, Forces.layerOf(seat))
                .forEach(hit -> selected.add(hit.entity()));
    }

    private void order(WorldState state, int seat, Vec2 mouse) {
        Hits<Vec2> foes = state.derive(Space.FLAT).nearest(mouse, Fix.HALF, Forces.ALL & ~Forces.layerOf(seat), 1);
        Entity foe = foes.isEmpty() || !Forces.Fog.sees(FogView.of(state).squares(), seat, mouse)
                ? Entity.NONE
                : foes.get(0).entity();
        Aim aim = !foe.isNone() ? Aim.ATTACK : isDown(Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT) ? Aim.ASSAULT : Aim.MOVE;
        commands.addAll(Orders.Order.forAll(
                only(state, Forces.Unit.class), aim, mouse.floor(), foe, isDown(Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT)));
    }

    private List<Entity> only(WorldState state, Class<?> type) {
        return selected.stream().filter(entity -> state.has(entity, type)).toList();
    }

    private static boolean isDown(int left, int right) {
        return Gdx.input.isKeyPressed(left) || Gdx.input.isKeyPressed(right);
    }
}
