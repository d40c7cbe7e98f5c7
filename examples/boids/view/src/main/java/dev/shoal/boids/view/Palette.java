package dev.shoal.boids.view;

import com.badlogic.gdx.graphics.Color;
import java.util.List;

/** Each seat's colour and name. */
final class Palette {
    private static final List<String> NAMES =
            List.of("Coral", "Violet", "Lime", "Rose", "Ice", "Gold", "Jade", "Slate");
    private static final List<Integer> COLOURS =
            List.of(0xFF6B4A, 0xA98BFF, 0xA6E84A, 0xFF7EC2, 0xBFF4FF, 0xFFD23C, 0x2FE0A8, 0x93A3BD);

    private Palette() {}

    static String name(int seat) {
        return NAMES.get(seat % NAMES.size());
    }

    static int rgb(int seat) {
        return COLOURS.get(seat % COLOURS.size());
    }

    static Color of(int seat) {
        return new Color(rgb(seat) << 8 | 0xFF);
    }
}
