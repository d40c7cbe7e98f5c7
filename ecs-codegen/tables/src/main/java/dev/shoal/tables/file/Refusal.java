package dev.shoal.tables.file;

/** Something that a designer must mend. Whoever catches it reports it and reads on. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Where where;

    public Refusal(Where where, String message) {
        super(message, null, false, false);
        this.where = where;
    }

    Where where() {
        return where;
    }
}
