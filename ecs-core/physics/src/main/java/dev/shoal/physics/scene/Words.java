package dev.shoal.physics.scene;

import dev.shoal.math.Fix;
import dev.shoal.world.Entity;

/** Converts the raw words of the state. */
public final class Words {
    private static final double ONE = Fix.ONE.raw();

    private Words() {}

    /** The value of a raw {@code Fix}. */
    public static double value(long raw) {
        return raw / ONE;
    }

    /** The nearest raw {@code Fix}. Ties go to the even one, so that left and right are treated alike. */
    public static long raw(double value) {
        return (long) Math.rint(value * ONE);
    }

    public static long pack(float high, float low) {
        return (long) Float.floatToIntBits(high) << Integer.SIZE | Integer.toUnsignedLong(Float.floatToIntBits(low));
    }

    public static float high(long packed) {
        return Float.intBitsToFloat((int) (packed >> Integer.SIZE));
    }

    public static float low(long packed) {
        return Float.intBitsToFloat((int) packed);
    }

    /** The slot of an entity's bits. */
    public static int slot(long entity) {
        return new Entity(entity).slot();
    }

    /** Adds a word to a hash, by the finaliser of SplitMix64. */
    public static long mix(long hash, long word) {
        long mixed = hash + word + 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58_476D_1CE4_E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D0_49BB_1331_11EBL;
        return mixed ^ mixed >>> 31;
    }
}
