package dev.shoal.rts.simulation;

import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.FogMut;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Forces.Fog;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Grid;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;

/** Lifts the fog around what each player owns, five times a second. */
final class Scouting {
    private static final int EVERY_TICKS = 4;

    record Scout(BodyView body, OwnerView owner) {}

    @PerTick
    static void scout(Query<Scout> scouts, FogMut fog, Types.Field field, Tick tick) {
        if (tick.number() % EVERY_TICKS != 1) {
            return;
        }
        int side = Math.ceilDiv(field.side(), Fog.CELLS_PER_SQUARE);
        byte[] seeing = new byte[side * side];
        // Per square, the seat and the sight of the last scout there, so that a crowd is looked at about once.
        int[] looked = new int[side * side];
        for (Scout scout : scouts) {
            int x = Math.min(side - 1, Fog.square(scout.body().at().x()));
            int y = Math.min(side - 1, Fog.square(scout.body().at().y()));
            int reach = Math.ceilDiv(scout.owner().sight(), Fog.CELLS_PER_SQUARE) + 1;
            int layer = Forces.layerOf(scout.owner().seat());
            if (looked[y * side + x] != (reach << Byte.SIZE | layer)) {
                looked[y * side + x] = reach << Byte.SIZE | layer;
                reveal(seeing, side, x, y, reach, layer);
            }
        }
        Grid<Short> squares = fog.squares();
        for (int square = 0; square < seeing.length; square++) {
            short before = squares.get(square % side, square / side);
            short now = (short) ((before & 0xFF00) | (seeing[square] & 0xFF) * 0x101);
            if (now != before) {
                squares.set(square % side, square / side, now);
            }
        }
    }

    private static void reveal(byte[] seeing, int side, int x, int y, int reach, int layer) {
        for (int row = Math.max(0, y - reach); row <= Math.min(side - 1, y + reach); row++) {
            for (int column = Math.max(0, x - reach); column <= Math.min(side - 1, x + reach); column++) {
                boolean within = (row - y) * (row - y) + (column - x) * (column - x) <= reach * reach + 1;
                seeing[row * side + column] |= (byte) (within ? layer : 0);
            }
        }
    }
}
