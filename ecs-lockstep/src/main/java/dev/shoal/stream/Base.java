package dev.shoal.stream;

/** An update that later ones can be coded against, with the odds that it ended with. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Base(Update update, short[] odds) {
    static Base blank(int seats) {
        return new Base(Update.blank(seats), Odds.even());
    }

    long tick() {
        return update.tick();
    }
}
