package dev.shoal.layout;

import dev.shoal.raw.Hash;

/** The built-in types of one column. */
public enum Scalar implements LeafType {
    BOOLEAN(1, false),
    INT8(1, true),
    INT16(2, true),
    INT32(4, true),
    INT64(8, true),
    UINT8(1, false),
    UINT16(2, false),
    UINT32(4, false),
    UINT64(8, false),
    FIX(8, true),
    ENTITY(8, false),
    RNG(8, false);

    private final int sizeBytes;
    private final boolean signed;

    Scalar(int sizeBytes, boolean signed) {
        this.sizeBytes = sizeBytes;
        this.signed = signed;
    }

    @Override
    public int sizeBytes() {
        return sizeBytes;
    }

    @Override
    public boolean signed() {
        return signed;
    }

    @Override
    public boolean holds(long word) {
        int spare = this == BOOLEAN ? 63 : 64 - 8 * sizeBytes;
        return word == (signed ? word << spare >> spare : word << spare >>> spare);
    }

    @Override
    public long foldInto(long hash) {
        return Hash.fold(hash, name());
    }
}
