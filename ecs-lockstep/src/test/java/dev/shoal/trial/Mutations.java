package dev.shoal.trial;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The quick, seeded part of the fuzz tests. */
final class Mutations {
    private Mutations() {}

    static byte[] of(byte[] bytes, RandomGenerator random) {
        byte[] changed =
                Arrays.copyOf(bytes, Math.max(1, bytes.length + (random.nextInt(8) == 0 ? random.nextInt(-3, 4) : 0)));
        for (int left = random.nextInt(1, 4); left > 0; left--) {
            changed[random.nextInt(changed.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(8) : random.nextInt());
        }
        return changed;
    }
}
