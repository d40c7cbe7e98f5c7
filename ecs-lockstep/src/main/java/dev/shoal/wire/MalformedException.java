package dev.shoal.wire;

/** Bytes that the protocol does not allow, or not now. The message quotes none of them. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MalformedException(String what) {
        super(what);
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new MalformedException(otherwise);
        }
    }
}
