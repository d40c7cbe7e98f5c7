package dev.shoal.wire;

import java.util.List;

/** The packed inputs of one client's players, one after another. */
public final class PackedInputs {
    private PackedInputs() {}

    /** The same inputs for another list of seats. A seat that is new gets zeros. */
    public static byte[] reseat(byte[] inputs, List<Integer> from, List<Integer> to, int inputBytes) {
        byte[] moved = new byte[to.size() * inputBytes];
        for (int player = 0; player < to.size(); player++) {
            int former = from.indexOf(to.get(player));
            if (former >= 0) {
                System.arraycopy(inputs, former * inputBytes, moved, player * inputBytes, inputBytes);
            }
        }
        return moved;
    }
}
