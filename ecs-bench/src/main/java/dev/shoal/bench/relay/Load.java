package dev.shoal.bench.relay;

/** Clients that each have a frame 60 times a second, spread evenly over that time. */
interface Load extends AutoCloseable {
    int FRAMES_PER_SECOND = 60;

    void frame(int client, long now);

    /** How many inputs have gone to the server and come back so far. */
    long inputs();

    @Override
    void close();
}
