package dev.shoal.relay;

/** Numbers a room's transfers. */
final class Ids {
    private int last;

    int next() {
        return ++last;
    }
}
