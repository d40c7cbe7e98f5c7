package dev.shoal.colliders;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateView;
import dev.shoal.layout.ColliderFields;
import dev.shoal.world.Draw;
import java.util.List;
import java.util.stream.IntStream;

/** Draws every collider: solids in green, triggers in yellow, and those on no layer in grey. */
final class ColliderLayer {
    private ColliderLayer() {}

    static void draw(StateView state, Draw draw) {
        for (Class<?> component : state.components()) {
            ComponentChunks chunks = state.chunks(component);
            ColliderFields fields = ColliderFields.of(chunks.fields());
            if (fields != null) {
                ColliderReader reader = new ColliderReader(fields, List.of());
                IntStream.range(0, chunks.count()).forEach(chunk -> reader.drawChunk(chunks, chunk, draw));
            }
        }
    }
}
