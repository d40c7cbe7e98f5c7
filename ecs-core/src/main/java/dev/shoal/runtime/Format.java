package dev.shoal.runtime;

/** The version of the contract between generated code and this package. Each generated class that starts anything checks it first. */
public final class Format {
    /** Grows when code from an older processor can no longer run. */
    public static final int CURRENT = 1;

    private Format() {}

    /** Returns the source's class, or throws if another format was generated for it. This signature never changes. */
    public static <T> Class<T> check(int generated, Class<T> source) {
        if (generated != CURRENT) {
            throw new IllegalStateException(
                    source.getName()
                            + " was processed by another version of ecs-codegen. Rebuild it with the version that matches ecs-core.");
        }
        return source;
    }
}
