package dev.shoal.stream;

/** An update that later ones can be coded against, with the odds that it ended with. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Base(Update update, short[] odds) {
    static Base blank(int seats) {
        return new Base(Update.blank(seats), Odds.even());
    }

    /** Values that did not change are shared with the base before, so it counts only the rows. */
    long heldBytes() {
        return (long) Short.BYTES * odds.length + 100L * update.glimpse().rows().size();
    }

    long tick() {
        return update.tick();
    }
}
