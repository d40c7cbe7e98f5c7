package dev.shoal.stage.window;

/** Each seat's colour, for a {@link Pen}. */
public final class Colours {
    private static final int[] SEATS = {
        0x4FA8FFFF, 0xFF5F56FF, 0xFFD24AFF, 0xC58BFFFF, 0x3FE0C5FF, 0xFF9A3DFF, 0xFF8AD0FF, 0xF0F0F0FF
    };

    private Colours() {}

    public static int ofSeat(int seat) {
        return SEATS[seat % SEATS.length];
    }
}
