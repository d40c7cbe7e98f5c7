package dev.shoal.codegen.guard;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.BasicValue;

/**
 * What the guard knows of a value.
 *
 * @param taint the hazard that went into it while a class was initialised, to report if a system reads it
 */
record Mark(BasicValue basic, int flags, @Nullable Finding taint) implements org.objectweb.asm.tree.analysis.Value {
    /** It was reached from a static field. */
    static final int SHARED = 1;
    /** It iterates in the order of hashes. */
    static final int HASHED = 2;
    /** It is a library's object that is made to be changed. */
    static final int MUTABLE = 4;

    /** It is a function that gives something {@link #HASHED}. */
    static final int YIELDS_HASHED = 8;
    /** A system made it, so it is in no static field. */
    static final int FRESH = 16;

    static final Mark CLEAN = new Mark(BasicValue.REFERENCE_VALUE, 0, null);

    static Mark flagged(int flags) {
        return new Mark(BasicValue.REFERENCE_VALUE, flags, null);
    }

    @Override
    public int getSize() {
        return basic.getSize();
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    Mark or(Mark other) {
        return new Mark(basic, flags | other.flags, taint != null ? taint : other.taint);
    }

    Mark only(int kept) {
        return new Mark(basic, flags & kept, taint);
    }

    /** Null for no value, as ASM wants it. */
    @Nullable
    Mark as(@Nullable BasicValue type) {
        return type == null ? null : new Mark(type, type.isReference() ? flags : 0, taint);
    }
}
