package dev.shoal.navmesh.crowd;

/** One agent, as the tick began and as it ends. */
final class CrowdAgent {
    long entity;
    int rawX;
    int rawY;
    int rawZ;
    double x;
    double z;
    double velocityX;
    double velocityZ;
    double wishX;
    double wishZ;
    double radius;
    double speed;
    int priority;
    boolean offMesh;
    int polygon;

    /** As in the component. */
    int blockedMillis;

    long rank;
    double pushX;
    double pushZ;

    /** What it writes, in the order of {@link Crowd#WRITTEN}. */
    final long[] results = new long[Crowd.WRITTEN.size()];
}
